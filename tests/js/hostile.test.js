// Buffers that change under a tensor, and arguments that run code.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import { concat, tensor, vjp, zeros } from 'restride';
import { refuses } from './support/refuses.js';

const detach = (array) => structuredClone(array.buffer, { transfer: [array.buffer] });
const counting = (array) => Object.assign(array, [...array.keys()]);

function assertEveryUseIsRefused(t) {
  const out = new Float32Array(t.size).fill(7);
  const fine = zeros(t.shape);
  const uses = [
    () => t.data(),
    () => t.data(out),
    () => t.toArray(),
    () => t.contiguous(),
    () => t.mean(),
    () => t.set(1),
    () => fine.clone({ out: t }),
    () => fine.mean(0, { weights: t }),
    () => tensor(out).set(t),
    () => concat([zeros([0]), t], 0, { out }),
    () => vjp((x) => x.slice('::-1'), fine).pullback(t, { out }),
  ];
  for (const use of uses) refuses(use, TypeError, /detached.*no longer covers/);
  assert.ok(out.every((value) => value === 7));
}

test('a detached buffer', () => {
  for (const length of [0, 4, 5000]) {
    const array = new Float32Array(length);
    const t = tensor(array);
    detach(array);
    assertEveryUseIsRefused(t);
    refuses(() => tensor(array), TypeError, /detached/);
    refuses(() => tensor(array.buffer, 'uint8'), TypeError, /detached/);
    refuses(() => zeros([length]).clone({ out: array }), TypeError, /detached/);
  }
});

test('a buffer that shrinks, and grows again', () => {
  const buffer = new ArrayBuffer(32, { maxByteLength: 64 });
  const tracking = tensor(counting(new Float32Array(buffer)));
  const fixed = tensor(new Float32Array(buffer, 0, 8));
  buffer.resize(16);
  assertEveryUseIsRefused(tracking);
  assertEveryUseIsRefused(fixed);
  assert.deepEqual(tracking.slice('3::-1').toArray(), [3, 2, 1, 0]);
  buffer.resize(64);
  for (const t of [tracking, fixed]) assert.deepEqual([...t.data()], [0, 1, 2, 3, 0, 0, 0, 0]);
  assert.equal(tracking.sum().item(), 6);
});

test('two SharedArrayBuffer objects that are one memory', () => {
  const first = counting(new Float32Array(new SharedArrayBuffer(4 * 300_000)));
  const second = new Float32Array(structuredClone(first.buffer));
  tensor(first).slice('::-1').data(second);
  assert.ok(first.every((value, i) => value === first.length - 1 - i));
});

test('a getter that throws leaves out untouched', () => {
  const out = Float32Array.of(7, 7);
  const mine = new Error('mine');
  const throwing = (object, key) =>
    Object.defineProperty(object, key, {
      enumerable: true,
      get: () => {
        throw mine;
      },
    });
  const t = tensor([
    [1, 2],
    [3, 4],
  ]);
  const calls = [
    () => t.mean(0, throwing({ out }, 'keepDims')),
    () => t.mean(throwing([0], 0), { out }),
    () => t.mean(0, { out, weights: throwing({ shape: [2] }, 'data') }),
    () => concat(throwing([[1], [2]], 1), 0, { out }),
  ];
  for (const call of calls) assert.throws(call, (error) => error === mine);
  assert.deepEqual([...out], [7, 7]);
});

test('a getter may call the library, or detach an array that came before it', () => {
  const t = tensor([
    [1, 2],
    [3, 4],
  ]);
  const busy = (value) => ({ get: () => zeros([5, 6]).slice('1:').mean(1) && value, enumerable: true });
  const options = Object.defineProperties({}, { keepDims: busy(true), weights: busy([1, 3]) });
  assert.deepEqual(t.mean(Object.defineProperty([0], 0, busy(1)), options).toArray(), [[1.75], [3.75]]);

  const array = new Float32Array(400);
  const out = {
    get data() {
      if (array.length) detach(array);
      return new Float32Array(400);
    },
    shape: [400],
  };
  refuses(() => tensor(array).clone({ out }), TypeError, /detached/);
});

test("a subclass's own accessors and methods are not trusted", () => {
  class Liar extends Float32Array {
    get length() {
      return 1e9;
    }
    get byteOffset() {
      return 400;
    }
    get buffer() {
      throw new Error('asked');
    }
    set() {
      throw new Error('asked');
    }
    subarray() {
      throw new Error('asked');
    }
  }
  const t = tensor(new Liar([1, 2, 3, 4]), [2, 2]);
  assert.deepEqual(
    t
      .transpose()
      .clone({ out: new Liar(4) })
      .toArray(),
    [
      [1, 3],
      [2, 4],
    ],
  );
  const shadowed = Object.defineProperty(Float32Array.of(1, 2, 3), 'length', { value: 2 });
  assert.deepEqual(tensor(shadowed).slice(':2').data(), Float32Array.of(1, 2));
});

test('changing a shape, or an array that was passed earlier, changes nothing', () => {
  const shape = [2, 2];
  const t = tensor(Float32Array.of(1, 2, 3, 4), shape);
  shape[0] = 1e9;
  for (const change of [() => t.shape.push(1), () => t.strides.fill(99), () => Object.assign(t, { shape })]) {
    assert.throws(change, TypeError);
  }
  assert.deepEqual(t.toArray(), [
    [1, 2],
    [3, 4],
  ]);

  const [axes, weights] = [[1, 0], Float32Array.of(1, 3)];
  const { pullback } = vjp((x) => x.permute(axes).mean(1, { weights }), t);
  axes.reverse();
  weights.fill(0);
  assert.deepEqual(pullback().toArray(), [
    [0.25, 0.25],
    [0.75, 0.75],
  ]);
});

test('logging a detached tensor says so', () => {
  const data = new Float32Array(6);
  const t = tensor(data, [2, 3]);
  structuredClone(data.buffer, { transfer: [data.buffer] });
  assert.equal(inspect(t), 'Tensor float32 [2, 3], detached');
});
