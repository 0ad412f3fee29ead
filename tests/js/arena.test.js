import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { describe, test } from 'node:test';
import * as restride from 'restride';
import { patternWith, runCase } from './support/cases.js';
import { refuses } from './support/refuses.js';
import { readShared, skipWithoutShared } from './support/shared.js';

const { arena, concat, evaluate, nn, stack, tensor, vjp, zeros } = restride;

const bytesOf = (t) => {
  const { buffer, byteOffset, byteLength } = t.data();
  return Buffer.from(buffer, byteOffset, byteLength);
};

test('tensors start on multiples of 64 bytes, and hold zeros or a copy', () => {
  const memory = arena(1000);
  const first = memory.zeros([3], 'uint8');
  const source = tensor(Int16Array.of(1, 2, 3, 4, 5, 6), [2, 3]);
  const second = memory.from(source.transpose());
  source.set(0);
  assert.deepEqual(first, zeros([3], 'uint8'));
  assert.deepEqual(second, tensor(Int16Array.of(1, 4, 2, 5, 3, 6), [3, 2]));
  assert.equal(first.data().byteOffset % 64, 0);
  assert.equal(second.data().byteOffset - first.data().byteOffset, 64);
  assert.deepEqual([memory.byteLength, memory.bytesUsed], [1000, 76]);
});

test('a result without out, and a clone, can be transferred', () => {
  const x = arena(64).from([1, 2]);
  for (const y of [x.clone(), x.add(0)]) {
    const data = y.data();
    assert.deepEqual(structuredClone(data, { transfer: [data.buffer] }), Float32Array.of(1, 2));
    assert.equal(data.length, 0);
  }
  assert.deepEqual(x.toArray(), [1, 2]);
});

test('a full arena says how much is left, and takes what still fits', () => {
  const memory = arena(200);
  memory.zeros([100], 'uint8');
  refuses(() => memory.zeros([19]), RangeError, /needs 76 bytes, but the arena has 72 of its 200 left/);
  refuses(() => memory.from(new Float64Array(10)), RangeError, /^from: .*72 of its 200 left/);
  refuses(() => memory.zeros([2 ** 20, 2 ** 20]), RangeError, /^zeros: /);
  assert.equal(memory.bytesUsed, 100);
  assert.equal(memory.zeros([18]).set(2).sum().item(), 36);
  assert.deepEqual(memory.zeros([0, 3]).shape, [0, 3]);
  assert.equal(memory.bytesUsed, 200);
});

test('an absurd size is refused', () => {
  for (const size of [-1, 2 ** 31 + 1, Infinity, 1.5, NaN]) refuses(() => arena(size), RangeError, /^arena: /);
  for (const size of [undefined, '64', [64]]) refuses(() => arena(size), TypeError, /^arena: /);
  assert.equal(arena(0).zeros([0]).sum().item(), 0);
});

const GUARD = 0xa5;

/** Makes tensors in `memory` that start at odd places, each between guard bytes. */
function guardedIn(memory) {
  const guards = [];
  return {
    place(source) {
      const { BYTES_PER_ELEMENT: width, byteLength, length, constructor: Class } = source.data();
      const room = bytesOf(memory.zeros([byteLength + 192], 'uint8')).fill(GUARD);
      const start = 64 + 3 * width;
      guards.push(room.subarray(0, start), room.subarray(start + byteLength));
      return tensor(new Class(room.buffer, room.byteOffset + start, length), source.shape, source.dtype).set(source);
    },
    isIntact: () => guards.every((guard) => guard.every((byte) => byte === GUARD)),
  };
}

// The pattern's small integers add up exactly in any order, so even reductions must give the same bits.
const CALLS = {
  transpose: (x, out) => x.permute(1, 0, 2).clone({ out }),
  planes: (x, out) => x.permute(2, 0, 1).clone({ out }),
  mirror: (x, out) => x.slice(':, ::-1, ::-1').clone({ out }),
  steps: (x, out) => x.slice('1::2, ::3').clone({ out }),
  cast: (x, out) => x.slice('..., :2').cast('float32', { scale: 0.5, mean: [1, 2], axis: -1, out }),
  formula: (x, out) => evaluate('a * b - max(a, 3)', { a: x, b: x.slice('..., :1') }, { out }),
  sum: (x, out) => x.sum([0, 1], { out }),
  search: (x, out) => x.sum(1, { weights: x.slice('0, :, 0'), out }),
  max: (x, out) => x.max(0, { out }),
  argmin: (x, out) => x.argmin(1, { out }),
  softmax: (x, out) => x.softmax(1, { out }),
  cumsum: (x, out) => x.cumsum(0, { out }),
  topk: (x, out) => x.topk(5, { axis: 1, out: out && { values: out } }).values,
  take: (x, out) => x.take([4, -1, 4], 1, { out }),
  // biome-ignore format: one pair for each axis
  pad: (x, out) => x.pad([[2, 1], [-1, 3], [0, 0]], { mode: 'reflect', out }),
  resize: (x, out) => x.resize([23, 200, null], { method: 'cubic', out }),
  concat: (x, out) => concat([x, x.slice('::-1')], 2, { out }),
  stack: (x, out) => stack([x, x], 1, { out }),
  gradient: (x, out) => vjp((t) => t.slice('1:, ::2').max(1), x.cast('float32')).pullback(undefined, { out }),
  layer: (x, out) => new nn.Transpose([[1, 3]]).forward(x).clone({ out }),
};

describe('in any mix of arenas and ordinary arrays, a call gives the same bits and touches no other byte', () => {
  for (const dtype of ['uint8', 'int16', 'float32', 'float64']) {
    test(dtype, () => {
      const x = patternWith(tensor, dtype, [67, 131, 3]);
      for (const [name, call] of Object.entries(CALLS)) {
        const expected = call(x);
        const [one, other] = [guardedIn(arena(2 ** 22)), guardedIn(arena(2 ** 20))];
        const nowhere = { place: (t) => t.clone() };
        const mixes = [one, nowhere].flatMap((from) => [one, other, nowhere].map((to) => [from, to]));
        for (const [from, to] of mixes) {
          const out = to.place(zeros(expected.shape, expected.dtype).set(7));
          call(from.place(x), out);
          assert.ok(bytesOf(out).equals(bytesOf(expected)), name);
        }
        assert.ok(one.isIntact() && other.isIntact(), name);
      }
    });
  }
});

test('out may overlap the input, by whatever array it was wrapped', () => {
  const [size, shape] = [300 * 300, [300, 300]];
  const calls = [
    (x, out) => x.clone({ out }),
    (x, out) => x.transpose().clone({ out }),
    (x, out) => x.slice('::-1').mul(x, { out }),
    (x, out) => x.cumsum(0, { out }),
    (x, out) => x.slice(':100').resize(shape, { out }),
    (x, out) => x.max(0, { out: out.slice(0) }),
  ];
  for (const call of calls) {
    for (const shift of [-301, -1, 0, 1, 4, 301]) {
      const { buffer, byteOffset } = arena(2 ** 20)
        .from(patternWith(tensor, 'float32', [size + 800]))
        .data();
      const at = (start) => tensor(new Float32Array(buffer, byteOffset + 4 * start, size), shape);
      const expected = call(at(400).clone(), zeros(shape));
      assert.ok(bytesOf(call(at(400), at(400 + shift))).equals(bytesOf(expected)), `${call}, shifted by ${shift}`);
    }
  }
});

test('the last bytes of the largest arena, whose addresses pass 2^31', () => {
  const x = patternWith(tensor, 'uint8', [67, 131, 3]);
  const memory = arena(2 ** 31);
  const { buffer, byteOffset } = memory.zeros([1], 'uint8').data();
  const endingAt = (end, { shape, dtype, size }, width) =>
    tensor(new DataView(buffer, end - size * width, size * width), shape, dtype);
  for (const end of [byteOffset + 2 ** 31, buffer.byteLength]) {
    for (const [name, call] of Object.entries(CALLS)) {
      const expected = call(x);
      const width = expected.data().BYTES_PER_ELEMENT;
      for (const [from, to] of [
        [end, end - 2 ** 20],
        [end - 2 ** 20, end],
      ]) {
        const out = call(endingAt(from, x, 1).set(x), endingAt(to, expected, width));
        assert.ok(bytesOf(out).equals(bytesOf(expected)), name);
      }
    }
  }
});

test('pictures large enough to go in streams, across address 2^31 and up to the last byte', () => {
  const x = patternWith(tensor, 'float32', [431, 503, 3]);
  const { buffer } = arena(2 ** 31)
    .zeros([1])
    .data();
  const endingAt = (end, { shape, size }) => tensor(new Float32Array(buffer, end - 4 * size, size), shape);
  const margins = [17, 9, 0].map((width) => [width, width]);
  const calls = {
    crop: (t, out) => t.slice('3:, 7:-5').clone({ out }),
    mirror: (t, out) => t.slice(':, ::-2').clone({ out }),
    planes: (t, out) => t.permute(2, 0, 1).clone({ out }),
    transpose: (t, out) => t.permute(1, 0, 2).clone({ out }),
    pad: (t, out) => t.pad(margins, { out }),
    channels: (t, out) => t.sum(2, { out }),
    rows: (t, out) => t.sum([1, 2], { out }),
    columns: (t, out) => t.sum(0, { out }),
  };
  const [across, last] = [2 ** 31 + 2 ** 19, buffer.byteLength];
  for (const [name, call] of Object.entries(calls)) {
    const expected = call(x);
    const check = (input, end) => {
      assert.ok(bytesOf(call(input, endingAt(end, expected).set(-1))).equals(bytesOf(expected)), name);
    };
    check(endingAt(across, x).set(x), last);
    check(endingAt(last, x).set(x), across);
    check(x, across);
  }
});

test('take moves elements between an ordinary array and addresses past 2^31', () => {
  const { buffer } = arena(2 ** 31)
    .zeros([1])
    .data();
  for (const dtype of ['uint8', 'float32']) {
    const out = tensor(new DataView(buffer, 2 ** 31, 8), [-1], dtype).slice(':2');
    const table = zeros([1000], dtype);
    table.slice(999).set(7);
    assert.deepEqual(table.take([1, 999], 0, { out }).toArray(), [0, 7]);
  }
});

test("a view of an arena's buffer is refused if it begins before the arena", () => {
  const { buffer, byteOffset } = arena(64).from([1, 2]).data();
  const whole = tensor(buffer, 'float32');
  refuses(() => whole.set(7), RangeError, /^set: .*byteOffset/);
  assert.equal(
    whole
      .slice([byteOffset / 4, null])
      .sum()
      .item(),
    3,
  );
});

test("writing over all of an arena's buffer does not break it", () => {
  const x = arena(64).from([1, 2, 3]);
  assert.equal(x.sum().item(), 6);
  new Uint8Array(x.data().buffer).fill(255);
  assert.deepEqual(x.set([4, 5, 6]).softmax().topk(1).indices.toArray(), [2]);
});

test('the conformance cases pass in an arena', { skip: skipWithoutShared }, () => {
  const memory = arena(2 ** 28);
  const inArena = { ...restride, tensor: (...given) => memory.from(tensor(...given)) };
  for (const name of ['core', 'gradients', 'jobs', 'resize', 'rows', 'picking', 'formulas']) {
    for (const one of readShared(`conformance/${name}.json`)) {
      assert.doesNotThrow(() => runCase(inArena, one), JSON.stringify(one.calls));
    }
  }
});

/** What a module prints as JSON, in a process of its own. */
function outputOf(source) {
  const { stdout, stderr } = spawnSync(process.execPath, ['--expose-gc', '--input-type=module', '--eval', source], {
    cwd: new URL('../../', import.meta.url),
    encoding: 'utf8',
  });
  assert.equal(stderr, '');
  return JSON.parse(stdout);
}

test('thousands of arenas made and dropped leave the process flat', () => {
  const [before, after] = outputOf(`import { arena } from 'restride';
    const sizeAfter = (count) => {
      for (let i = 0; i < count; i++) arena(2 ** 20).zeros([2 ** 18]).set(1).sum();
      gc();
      return process.memoryUsage().rss;
    };
    console.log([sizeAfter(200), sizeAfter(2000)]);`);
  assert.ok(after - before < 2 ** 27, `2 GB of arenas grew the process by ${after - before} bytes`);
});

test('one arena too many is a RangeError, and the next call works', () => {
  const [error, sum] = outputOf(`import { arena } from 'restride';
    const kept = [];
    try {
      while (kept.length < 100_000) kept.push(arena(64));
    } catch (error) {
      kept.length = 0;
      console.log(JSON.stringify([\`\${error}\`, arena(64).from([1, 2]).sum().item()]));
    }`);
  assert.match(error, /^RangeError: arena: this runtime has no memory left/);
  assert.equal(sum, 3);
});
