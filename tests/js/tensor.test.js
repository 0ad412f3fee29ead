import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import { runInNewContext } from 'node:vm';
import * as ort from 'onnxruntime-common';
import { Tensor, tensor, zeros } from 'restride';
import { refuses } from './support/refuses.js';

const describe = (t) => [t.dtype, t.shape, t.toArray()];

test('a typed array is wrapped, whatever its class, offset or realm', () => {
  const floats = new Float32Array([0, 1, 2, 3, 4, 5, 6]).subarray(1);
  const t = tensor(floats, [-1, 3]);
  floats[0] = 9;
  assert.deepEqual(describe(t), [
    'float32',
    [2, 3],
    [
      [9, 2, 3],
      [4, 5, 6],
    ],
  ]);
  assert.deepEqual([t.rank, t.size, t.strides, t.isContiguous], [2, 6, [3, 1], true]);
  assert.equal(t.data(), floats);
  assert.equal(tensor(t), t);
  assert.deepEqual(tensor(Buffer.from('ab')).data(), Uint8Array.of(97, 98));
  assert.deepEqual(tensor(Uint8ClampedArray.of(1, 2)).slice('::-1').data(), Uint8Array.of(2, 1));
  assert.deepEqual(tensor(runInNewContext('Int16Array.of(1, 2, 6)')).mean().item(), 3);
  assert.deepEqual(tensor(runInNewContext('Int16Array.of(1, 2).buffer'), 'int16').toArray(), [1, 2]);
});

test("a dtype only chooses among those of the array's class", () => {
  assert.deepEqual(tensor(Uint8Array.of(0, 1, 7), 'bool').toArray(), [false, true, true]);
  assert.deepEqual(
    tensor(Uint8Array.of(0, 1, 7), 'bool')
      .sum()
      .item(),
    2n,
  );
  assert.deepEqual(tensor(Uint16Array.of(0x3c00, 0xc000), [2], 'float16').toArray(), [1, -2]);
  refuses(() => tensor(Uint8Array.of(1), 'float32'), TypeError, /holds uint8 or bool.*cast\('float32'\)/);
  refuses(() => tensor(zeros([1]), 'int32'), TypeError, /cast/);
  refuses(() => tensor([1], 'float'), TypeError, /'float' is not a dtype.*float32/);
  refuses(() => tensor([1], 'constructor'), TypeError, /not a dtype/);
});

test('a buffer needs a dtype that divides it', () => {
  assert.deepEqual(tensor(new SharedArrayBuffer(16), [2, 2], 'int32').shape, [2, 2]);
  refuses(() => tensor(new ArrayBuffer(8)), TypeError, /needs a dtype/);
  refuses(() => tensor(new ArrayBuffer(7), 'int32'), RangeError, /7 bytes.*int32/);
});

test('plain values are copied, as float32, int64 or bool', () => {
  assert.deepEqual(describe(tensor(0.5)), ['float32', [], 0.5]);
  assert.deepEqual(describe(tensor([[1n], [-(2n ** 63n)]])), ['int64', [2, 1], [[1n], [-(2n ** 63n)]]]);
  assert.deepEqual(describe(tensor([true, false])), ['bool', [2], [true, false]]);
  assert.deepEqual(describe(tensor([[], []])), ['float32', [2, 0], [[], []]]);
  assert.deepEqual(describe(tensor([1, 2, 3, 4], [2, 2], 'int8')), [
    'int8',
    [2, 2],
    [
      [1, 2],
      [3, 4],
    ],
  ]);
  assert.deepEqual(tensor([2n ** 64n - 1n, 3], 'uint64').toArray(), [2n ** 64n - 1n, 3n]);
  assert.deepEqual(tensor([0.1, 65520], 'float16').data(new Uint16Array(2)), Uint16Array.of(0x2e66, 0x7c00));
});

test('ragged rows, holes and values out of range are refused', () => {
  refuses(() => tensor([[1, 2], [3]]), RangeError, /entry at \[1\].*ragged/);
  refuses(() => tensor([1, [2]]), RangeError, /ragged/);
  refuses(() => tensor(Array(2)), TypeError, /entry at \[0\] is undefined/);
  refuses(() => tensor(['1']), TypeError, /'1'.*number/);
  refuses(() => tensor([zeros([1])]), TypeError, /stack/);
  refuses(() => tensor([256], 'uint8'), RangeError, /256 is outside uint8, which holds 0 to 255/);
  for (const value of [2n ** 63n, 2 ** 63, NaN]) refuses(() => tensor([value], 'int64'), RangeError, /outside int64/);
  for (const source of [undefined, null, 'text', {}, new DataView(new ArrayBuffer(1)), Promise.resolve()]) {
    refuses(() => tensor(source), TypeError, /^tensor: cannot make a tensor of/);
  }
  refuses(() => new Tensor([1]), TypeError, /use tensor\(\)/);
});

test("onnxruntime's tensors go in and come out as they are", () => {
  const theirs = new ort.Tensor('int64', BigInt64Array.of(1n, 2n, 3n, 4n), [2, 2]);
  assert.equal(tensor(theirs).data(), theirs.data);
  const t = tensor(theirs).transpose().cast('float32');
  assert.deepEqual(new ort.Tensor('float32', t.data(), t.shape).data, Float32Array.of(1, 3, 2, 4));
  assert.deepEqual(describe(tensor(new ort.Tensor('bool', [true, false], [2]))), ['bool', [2], [true, false]]);
  assert.equal(tensor(new ort.Tensor('float16', Uint16Array.of(0x4000), [])).item(), 2);
  assert.deepEqual(tensor({ data: theirs.data, dims: [4], type: 'int64', stride: () => [1] }).strides, [1]);
  refuses(() => tensor(new ort.Tensor('string', ['a'], [1])), TypeError, /'string' is not a dtype/);
  refuses(() => tensor({ data: theirs.data, dims: [3], type: 'int64' }), RangeError, /4 elements/);
});

test('a layout from outside is followed, and must stay inside its data', () => {
  const data = Int16Array.of(0, 1, 2, 3, 4, 5);
  assert.deepEqual(tensor({ data, shape: [2, 3], strides: [1, 2] }).toArray(), [
    [0, 2, 4],
    [1, 3, 5],
  ]);
  assert.deepEqual(tensor({ data, shape: [3], stride: [-2], offset: 5, dtype: 'int16' }).toArray(), [5, 3, 1]);
  assert.equal(tensor({ data: new Uint8ClampedArray(1), shape: [1], dtype: 'uint8_clamped' }).dtype, 'uint8');
  assert.deepEqual(tensor({ data: new Uint8ClampedArray(24), width: 3, height: 2 }).shape, [2, 3, 4]);
  for (const layout of [
    { shape: [7] },
    { shape: [2], strides: [-1] },
    { shape: [2], offset: 5 },
    { shape: [2], strides: [2 ** 70] },
  ]) {
    refuses(() => tensor({ data, ...layout }), RangeError, /reaches outside data/);
  }
  refuses(() => tensor({ data, width: 2, height: 2 }), RangeError, /6 elements/);
});

test('a clone owns its whole buffer, and survives being posted', () => {
  const t = tensor([
    [1, 2],
    [3, 4],
  ])
    .slice(':, 1')
    .clone();
  const posted = structuredClone({ data: t.data(), shape: t.shape, dtype: t.dtype }, { transfer: [t.data().buffer] });
  assert.equal(posted.data.buffer.byteLength, 8);
  assert.deepEqual(tensor(posted).toArray(), [2, 4]);
});

test('data gives the memory of a contiguous view, and fills an array of the right kind', () => {
  const array = Uint8Array.of(0, 1, 2, 3, 4, 5);
  const t = tensor(array, [3, 2]);
  assert.deepEqual([t.slice(1).data().buffer, t.slice(1).data().byteOffset], [array.buffer, 2]);
  assert.notEqual(t.transpose().data().buffer, array.buffer);
  const out = new Uint8ClampedArray(6);
  assert.equal(t.transpose().data(out), out);
  assert.deepEqual([...out], [0, 2, 4, 1, 3, 5]);
  refuses(() => t.data(new Uint8Array(5)), RangeError, /^data: out has 5 elements.*has 6/);
  refuses(() => t.data(new Int8Array(6)), TypeError, /out is int8, but the result is uint8/);
  refuses(() => t.data([]), TypeError, /typed array/);
  refuses(() => t.item(), RangeError, /6 elements/);
});

test('views share memory, at every rank up to 16', () => {
  const t = zeros(Array(16).fill(2), 'uint8');
  t.transpose()
    .slice(...Array(15).fill(0), 1)
    .set(7);
  assert.equal(t.data()[2 ** 15], 7);
  assert.deepEqual(zeros([1, 3, 1]).squeeze(-1).unsqueeze([0, -1]).shape, [1, 1, 3, 1]);
  assert.deepEqual(zeros([3, 1]).broadcastTo([2, 3, 4]).strides, [0, 1, 0]);
  assert.deepEqual(
    zeros([2, 3, 4])
      .permute(BigInt64Array.of(-1n, 0n, 1n))
      .reshape(4n, -1).strides,
    [1, 4],
  );
  assert.deepEqual(zeros([5]).slice([-Infinity, 2n ** 63n - 1n, 2]).shape, [3]);
  assert.deepEqual(zeros([4, 5, 6]).slice('[ None ]', [1, 3], '...', -1).shape, [1, 2, 5]);
});

test('reshape copies only if it must, or is told to', () => {
  const t = tensor([
    [1, 2],
    [3, 4],
  ]);
  assert.equal(t.reshape([4], { copy: false }).data(), t.data());
  assert.notEqual(t.reshape(4, { copy: true }).data().buffer, t.data().buffer);
  assert.deepEqual(t.transpose().reshape(-1).toArray(), [1, 3, 2, 4]);
  refuses(() => t.transpose().reshape([4], { copy: false }), RangeError, /copy is false/);
});

test('a tensor prints its dtype, shape and values, shortened', () => {
  assert.equal(
    `${tensor([
      [0.1, -20],
      [3, NaN],
    ])}`,
    'Tensor float32 [2, 2]\n[[0.1, -20],\n [  3, NaN]]',
  );
  assert.equal(inspect(tensor(5n)), 'Tensor int64 []\n5');
  assert.equal(`${zeros([2, 0], 'bool')}`, 'Tensor bool [2, 0]\n[]');
  assert.equal(
    `${tensor(Int16Array.from(Array(2000).keys()))}`,
    'Tensor int16 [2000]\n[   0,    1,    2, ..., 1997, 1998, 1999]',
  );
  assert.ok(`${zeros([]).broadcastTo([2 ** 20, 2 ** 20, 2 ** 10])}`.length < 2000);
});

test('a few columns of a wide table keep every bit, with a NaN in any row', () => {
  const [rows, pitch] = [301, 85];
  for (const columns of [2, 3, 4]) {
    for (const nanRow of [0, 1, 150, 300]) {
      const bits = Uint32Array.from({ length: rows * pitch }, (_, i) => i);
      // Signalling as a float32, and as the high half of a float64.
      bits.set([0x7f800001, 0x7ff00001, 0xff800002, 0xfff00002], nanRow * pitch);
      const result = tensor(new Float32Array(bits.buffer), [rows, pitch]).slice(`:, :${columns}`).data();
      const expected = bits.filter((_, i) => i % pitch < columns);
      assert.deepEqual(new Uint32Array(result.buffer), expected);
    }
  }
});
