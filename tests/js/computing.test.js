import assert from 'node:assert/strict';
import { test } from 'node:test';
import { concat, stack, tensor, zeros } from 'restride';
import { refuses } from './support/refuses.js';

const matrix = () =>
  tensor([
    [1, 2, 3],
    [4, 5, 6],
  ]);

function assertMeanAlongEitherAxis(column, exact) {
  const { length } = column;
  const side = tensor(column).unsqueeze(1).broadcastTo([length, 2]).clone();
  for (const means of [tensor(column, [1, length]).mean(1), side.mean(0), tensor(column, [-1, 64]).mean(0).mean()]) {
    for (const mean of means.data()) assert.ok(Math.abs(mean - exact) <= 1e-6 * exact, `${mean} is not ${exact}`);
  }
}

test('a float32 mean is right to 1e-6, however long or large', () => {
  assertMeanAlongEitherAxis(new Float32Array(2 ** 25).fill(0.1), Math.fround(0.1));
  for (const length of [64, 4096, 2 ** 22]) {
    assertMeanAlongEitherAxis(
      new Float32Array(length).fill(2 ** -24).fill(1, 0, 1),
      (1 + (length - 1) * 2 ** -24) / length,
    );
    assertMeanAlongEitherAxis(new Float32Array(length).fill(3e38), Math.fround(3e38));
  }
  for (const channels of [2, 3, 4, 7, 40]) {
    const large = tensor(new Float32Array(500 * channels).fill(3e38), [500, channels]);
    assert.ok(
      large
        .mean(1)
        .data()
        .every((mean) => Math.abs(mean / 3e38 - 1) < 1e-6),
    );
  }
});

test('integer means are exact, and sums saturate', () => {
  const near = tensor([2n ** 63n - 1n, 2n ** 63n - 3n, 2n ** 63n - 6n]);
  assert.equal(near.mean(0, { dtype: 'int64' }).item(), 2n ** 63n - 4n);
  assert.equal(near.mean().item(), 2 ** 63);
  assert.equal(near.sum().item(), 2n ** 63n - 1n);
  assert.equal(tensor([-7, -8], 'int8').mean(0, { dtype: 'int8' }).item(), -7);
  assert.equal(
    tensor(new Uint32Array(5_000_000).fill(2 ** 32 - 1))
      .sum()
      .item(),
    5_000_000n * (2n ** 32n - 1n),
  );
});

test('NaN, infinities and empty axes', () => {
  assert.deepEqual(
    tensor([
      [1, Infinity],
      [Infinity, -Infinity],
      [NaN, 1],
    ])
      .mean(1)
      .toArray(),
    [Infinity, NaN, NaN],
  );
  assert.deepEqual(zeros([0, 2]).mean(0).toArray(), [NaN, NaN]);
  const t = tensor([1, NaN, 9, NaN]);
  assert.deepEqual(
    [t.max(), t.min(), t.argmax(), t.argmin()].map((r) => r.item()),
    [NaN, NaN, 1, 1],
  );
  refuses(() => zeros([0], 'int8').mean(0, { dtype: 'int8' }), RangeError, /empty/);
  refuses(() => zeros([2, 0]).max(1), RangeError, /^max: .*empty/);
});

test('weights skip what they zero, and keep their precision', () => {
  assert.deepEqual(
    tensor([
      [2, NaN],
      [1, 5],
    ])
      .mean(1, {
        weights: [
          [true, false],
          [false, false],
        ],
      })
      .toArray(),
    [2, 0],
  );
  assert.equal(
    tensor([1, 0], 'float64')
      .mean(0, { weights: [0.1, 0.9] })
      .item(),
    0.1,
  );
  refuses(() => matrix().mean(1, { weights: [1, 2] }), RangeError, /2 weights.*needs 3/);
});

test('casts saturate, and round only with scaling unless told', () => {
  const t = tensor([-1.5, 0.5, 1.5, 2.7, 300, NaN]);
  assert.deepEqual(t.cast('uint8').toArray(), [0, 0, 1, 2, 255, 0]);
  assert.deepEqual(t.cast('int8', { scale: 1 }).toArray(), [-2, 0, 2, 3, 127, 0]);
  assert.deepEqual(t.cast('int8', { scale: 1, round: false }).toArray(), [-1, 0, 1, 2, 127, 0]);
  assert.deepEqual(t.cast('bool').toArray(), Array(6).fill(true));
  assert.deepEqual(
    matrix()
      .cast('float32', { mean: [1, 4], std: tensor([1, 2]), axis: 0 })
      .toArray(),
    [
      [0, 1, 2],
      [0, 0.5, 1],
    ],
  );
  refuses(() => matrix().cast('float32', { mean: [1, 2, 3] }), TypeError, /axis/);
  refuses(() => matrix().cast('float32', { mean: [1, 2], axis: 1 }), RangeError, /mean has 2 values/);
});

test('set broadcasts, keeps plain numbers exact, and leaves gaps alone', () => {
  assert.equal(zeros([], 'float64').set(0.1).item(), 0.1);
  assert.deepEqual(
    zeros([2], 'uint64')
      .set(2n ** 64n - 1n)
      .toArray(),
    Array(2).fill(2n ** 64n - 1n),
  );
  const pixels = new Uint8ClampedArray(8).fill(9);
  const colours = tensor({ data: pixels, width: 2, height: 1 }).slice('..., :3');
  assert.equal(colours.set([[[[1, 2, 300]]]]), colours);
  assert.deepEqual([...pixels], [1, 2, 255, 9, 1, 2, 255, 9]);
  refuses(() => matrix().set([1, 2]), RangeError, /^set: shape \[2\] does not broadcast to \[2, 3\]/);
  refuses(() => zeros([1]).broadcastTo([2]).set(1), TypeError, /overlap/);
});

test('out is an array of the size, or a view or picture of the shape', () => {
  const out = new Float32Array(3);
  assert.equal(matrix().mean(0, { out, keepDims: true }).data(), out);
  assert.deepEqual([...out], [2.5, 3.5, 4.5]);
  const picture = { data: new Uint8ClampedArray(4), width: 1, height: 1 };
  tensor([[[1, 2, 3, 4]]]).cast('uint8', { out: picture });
  assert.deepEqual([...picture.data], [1, 2, 3, 4]);
  const t = matrix();
  assert.equal(t.contiguous(), t);
  assert.deepEqual(t.contiguous({ out: zeros([3, 2]).transpose() }).strides, [1, 2]);
  refuses(() => t.mean(0, { out: zeros([1, 3]) }), RangeError, /out has shape \[1, 3\].*\[3\]/);
  refuses(() => t.argmax(0, { out }), TypeError, /out is float32, but the result is int32/);
  refuses(() => t.mean(0, { out: [0, 0, 0] }), TypeError, /out must be a typed array/);
});

test('out may overlap the inputs', () => {
  const t = matrix();
  assert.deepEqual(
    t
      .slice('::-1')
      .sum(0, { out: t.slice(1) })
      .toArray(),
    [5, 7, 9],
  );
  const row = tensor([1, 2, 3, 4]);
  assert.deepEqual(concat([row.slice('2:'), row.slice(':2')], 0, { out: row }).toArray(), [3, 4, 1, 2]);
  assert.deepEqual(
    row
      .slice(':2')
      .pad([[1, 1]], { value: row.slice(3), out: row })
      .toArray(),
    [2, 3, 4, 2],
  );
});

test('concat and stack take any sources of one dtype, and write nothing if one is wrong', () => {
  assert.deepEqual(concat([[0.1], Float64Array.of(2)]).toArray(), [0.1, 2]);
  assert.deepEqual(
    stack(
      [
        [1, 2],
        [3, 4],
      ],
      -1,
    ).toArray(),
    [
      [1, 3],
      [2, 4],
    ],
  );
  assert.equal(
    stack(Array(5000).fill(tensor(1)))
      .sum()
      .item(),
    5000,
  );
  const out = new Float32Array(12);
  refuses(() => concat([matrix(), matrix().cast('int32')], 0, { out }), TypeError, /int32 follows float32/);
  refuses(() => stack([matrix(), matrix().transpose()], 0, { out }), RangeError, /^stack: shapes must agree/);
  assert.deepEqual(out, new Float32Array(12));
  refuses(() => concat([]), RangeError, /empty/);
  refuses(() => concat(matrix(), matrix()), TypeError, /array/);
});

test('a std of 0 gives infinities, and a float holds a bigint of any size', () => {
  assert.deepEqual(tensor([2, -2, 0]).cast('float32', { std: 0 }).toArray(), [Infinity, -Infinity, NaN]);
  assert.deepEqual(
    zeros([2])
      .set([2n ** 70n, -1n])
      .toArray(),
    [2 ** 70, -1],
  );
});

test('options in the place of axes are told where to go', () => {
  assert.throws(() => zeros([2]).mean({ keepDims: true }), { name: 'TypeError', message: /write null first/ });
});

test('a reduction between shared buffers does not copy its input', () => {
  const input = tensor(new Float32Array(new SharedArrayBuffer(2 ** 24)).fill(3), [-1, 4]);
  const out = new Float32Array(new SharedArrayBuffer(16));
  const before = process.memoryUsage().arrayBuffers;
  input.mean(0, { out });
  assert.ok(process.memoryUsage().arrayBuffers - before < 2 ** 20);
  assert.deepEqual([...out], [3, 3, 3, 3]);
});

test('short runs of every length keep their bits, in both directions', () => {
  const [rows, pitch] = [9, 4099];
  const bytes = Uint8Array.from({ length: rows * pitch }, (_, i) => (i * 131) % 251);
  for (let length = 1; length <= 100; length++) {
    const isInRun = (i) => i % pitch >= 5 && i % pitch < 5 + length;
    const runs = tensor(bytes, [rows, pitch])
      .slice(null, [5, 5 + length])
      .clone();
    assert.deepEqual(
      runs.data(),
      bytes.filter((_, i) => isInRun(i)),
    );
    const target = zeros([rows, pitch], 'uint8');
    target.slice(null, [5, 5 + length]).set(runs);
    assert.deepEqual(
      target.data(),
      bytes.map((byte, i) => (isInRun(i) ? byte : 0)),
    );
  }
});
