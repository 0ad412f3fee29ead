// Random chains of views over several MB, against plain loops. Arrays start at odd offsets, between guards.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { concat, stack, tensor, vjp } from 'restride';
import {
  groupsOf,
  Mirrored,
  randomChain,
  randomDestination,
  randomShape,
  seeded,
  sizeOf,
  walk,
} from './support/naive.js';

const ROUNDS = Number(process.env.RESTRIDE_PROPERTY_ROUNDS ?? 1);
const GUARD = 0x5a;

const classes = {
  int8: Int8Array,
  uint8: Uint8Array,
  int16: Int16Array,
  uint16: Uint16Array,
  int32: Int32Array,
  uint32: Uint32Array,
  float32: Float32Array,
  float64: Float64Array,
};

/** Runs `body` on some tensors of several MB, and on many more that are small. */
function property(name, body) {
  test(name, () => {
    for (let seed = 0; seed < 100 * ROUNDS; seed++) {
      const random = seeded(seed);
      const shape = randomShape(random, seed % 10 === 0 ? 1_200_000 : random.pick([40, 700, 9000, 60_000]));
      try {
        body(random, shape);
      } catch (cause) {
        throw new Error(`seed ${seed}, shape [${shape}]: ${cause.message}`, { cause });
      }
    }
  });
}

function guardedArray(random, dtype, length) {
  const width = classes[dtype].BYTES_PER_ELEMENT;
  const skipped = (1 + 2 * random.below(8)) * width;
  const Buffer = random.below(4) === 0 ? SharedArrayBuffer : ArrayBuffer;
  const bytes = new Uint8Array(new Buffer(skipped + length * width + 64)).fill(GUARD);
  return new classes[dtype](bytes.buffer, skipped, length);
}

function randomInput(random, shape, dtype = random.pick(Object.keys(classes))) {
  const array = guardedArray(random, dtype, sizeOf(shape));
  const shift = dtype.startsWith('u') ? 0 : 120;
  for (let i = 0; i < array.length; i++) array[i] = random.below(241) - shift;
  const { tensor: view, positions } = randomChain(random, new Mirrored(tensor(array, shape)));
  const values = new Float64Array(positions.length);
  for (let i = 0; i < values.length; i++) values[i] = array[positions[i]];
  return { view, values };
}

/** Checks that `write(out)` puts `expected` into a strided view, and changes no other byte. */
function assertWrites(random, dtype, shape, expected, write, tolerance = 0) {
  let array;
  const { tensor: out, positions } = randomDestination(random, shape, (outer) => {
    array = guardedArray(random, dtype, sizeOf(outer));
    return tensor(array, outer);
  });
  const untouched = array[0];
  write(out);
  assert.equal(positions.length, expected.length);
  for (let i = 0; i < positions.length; i++) {
    const actual = array[positions[i]];
    if (!(Math.abs(actual - expected[i]) <= tolerance)) assert.fail(`element ${i} is ${actual}, not ${expected[i]}`);
    array[positions[i]] = untouched;
  }
  const bytes = Buffer.from(array.buffer);
  assert.ok(bytes.equals(Buffer.alloc(bytes.length, GUARD)), 'a byte outside the view changed');
}

const randomAxes = (random, rank) => random.shuffled([...Array(rank).keys()]).slice(0, 1 + random.below(rank));
const without = (shape, axes) => shape.filter((_, axis) => !axes.includes(axis));

property('a chain of views reads the elements that a loop does', (random, shape) => {
  const { view, values } = randomInput(random, shape);
  assertWrites(random, view.dtype, view.shape, values, (out) => view.clone({ out }));
});

property('a copy keeps every bit, of NaNs and of 64-bit integers too', (random, shape) => {
  const [dtype, words] = random.pick([
    ['float32', 1],
    ['float64', 2],
    ['int64', 2],
  ]);
  const bits = Uint32Array.from(
    { length: sizeOf(shape) * words },
    () => 0x7ff00000 - random.below(2) * 0x700000 + random.below(99),
  );
  const { tensor: view, positions } = randomChain(random, new Mirrored(tensor(bits.buffer, shape, dtype)));
  const copied = new Uint32Array(view.clone().data().buffer);
  assert.ok(copied.every((word, i) => word === bits[positions[Math.floor(i / words)] * words + (i % words)]));
});

property('a scaled cast matches a loop', (random, shape) => {
  const { view, values } = randomInput(random, shape);
  const axis = random.below(view.rank);
  const scale = Array.from({ length: view.shape[axis] }, () => 1 + random.below(3));
  const channels = walk(
    view.shape,
    view.shape.map((_, i) => +(i === axis)),
  );
  const dtype = random.pick(['uint8', 'int16', 'int32', 'float32', 'float64']);
  const clamp = dtype === 'uint8' ? (value) => Math.min(Math.max(value, 0), 255) : (value) => value;
  const expected = values.map((value, i) => clamp(value * scale[channels[i]] - 7));
  assertWrites(random, dtype, view.shape, expected, (out) => out.set(view, { scale, mean: 7, axis }));
});

property('sums and means match a loop', (random, shape) => {
  const { view, values } = randomInput(random, shape);
  const axes = randomAxes(random, view.rank);
  const kept = without(view.shape, axes);
  const sums = new Float64Array(sizeOf(kept));
  for (const [i, group] of groupsOf(view.shape, axes).entries()) sums[group] += values[i];
  assertWrites(random, 'int32', kept, sums, (out) => view.sum(axes, { dtype: 'int32', out }));
  const means = sums.map((sum) => (sum * sums.length) / values.length);
  assertWrites(random, 'float32', kept, means, (out) => view.mean(axes, { dtype: 'float32', out }), 3e-5);
});

property('weighted means and norms match a loop', (random, shape) => {
  const { view, values } = randomInput(random, shape);
  const axis = random.below(view.rank);
  const leading = view.shape.slice(0, axis + 1);
  const weights = Uint8Array.from({ length: sizeOf(leading) }, () => random.below(3));
  const kept = without(view.shape, [axis]);
  const [sums, totals, squares] = [0, 1, 2].map(() => new Float64Array(sizeOf(kept)));
  const groups = groupsOf(view.shape, [axis]);
  for (let i = 0; i < values.length; i++) {
    const weight = weights[Math.floor(i / (values.length / weights.length))];
    sums[groups[i]] += weight * values[i];
    totals[groups[i]] += weight;
    squares[groups[i]] += values[i] ** 2;
  }
  const means = sums.map((sum, i) => (totals[i] ? sum / totals[i] : 0));
  const options = { weights: tensor(weights, leading), dtype: 'float32' };
  assertWrites(random, 'float32', kept, means, (out) => view.mean(axis, { ...options, out }), 3e-5);
  const units = values.map((value, i) => value / Math.max(Math.sqrt(squares[groups[i]]), 1e-12));
  const dtype = view.dtype === 'float32' ? 'float32' : 'float64';
  assertWrites(random, dtype, view.shape, units, (out) => view.l2Normalize(axis, { out }), 1e-6);
});

property('extremes and their first indices match a loop', (random, shape) => {
  const { view, values } = randomInput(random, shape);
  const [name, sign] = random.pick([
    ['max', 1],
    ['min', -1],
  ]);
  const axis = random.below(view.rank + 1) === 0 ? null : random.below(view.rank);
  const axes = axis === null ? [...view.shape.keys()] : [axis];
  const kept = without(view.shape, axes);
  const best = new Float64Array(sizeOf(kept)).fill(-sign * Infinity);
  const [seen, where] = [new Int32Array(best.length), new Int32Array(best.length)];
  for (const [i, group] of groupsOf(view.shape, axes).entries()) {
    if (sign * values[i] > sign * best[group]) [best[group], where[group]] = [values[i], seen[group]];
    seen[group]++;
  }
  assertWrites(random, view.dtype, kept, best, (out) => view[name](axis, { out }));
  assertWrites(random, 'int32', kept, where, (out) => view[`arg${name}`](axis, { out }));
});

property('pad, concat and stack put each part in its place', (random, shape) => {
  const { view, values } = randomInput(random, shape);
  const widths = view.shape.map((size) => (size > 8 ? [random.below(4), random.below(4)] : [0, random.below(2)]));
  const padded = view.shape.map((size, axis) => size + widths[axis][0] + widths[axis][1]);
  const strides = padded.map((_, axis) => sizeOf(padded.slice(axis + 1)));
  const first = widths.reduce((sum, [before], axis) => sum + before * strides[axis], 0);
  const expected = new Float64Array(sizeOf(padded)).fill(9);
  for (const [i, at] of walk(view.shape, strides, first).entries()) expected[at] = values[i];
  assertWrites(random, view.dtype, padded, expected, (out) => view.pad(widths, { value: 9, out }));

  const axis = random.below(view.rank);
  const part = (index) => view.slice(...Array(axis).fill(null), index);
  const cut = random.below(view.shape[axis] + 1);
  assertWrites(random, view.dtype, view.shape, values, (out) =>
    concat([part([0, cut]), part([cut, null])], axis, { out }),
  );
  if (view.shape[axis] > 64) return;
  const layers = Array.from({ length: view.shape[axis] }, (_, index) => part(index));
  assertWrites(random, view.dtype, view.shape, values, (out) => stack(layers, axis, { out }));
});

property('a view may be written over the array that it reads', (random, shape) => {
  const array = Float32Array.from({ length: sizeOf(shape) + 50 }, (_, i) => i);
  const source = randomChain(random, new Mirrored(tensor(array.subarray(25, -25), shape)));
  const start = random.below(50);
  source.tensor.data(array.subarray(start, start + source.positions.length));
  assert.ok(source.positions.every((position, i) => array[start + i] === position + 25));
});

property('the pullback of views and a mean puts each share where its element came from', (random, shape) => {
  let [view, axes] = [];
  const { value, pullback } = vjp(
    (x) => {
      view = randomChain(random, new Mirrored(x));
      axes = randomAxes(random, view.tensor.rank).slice(random.below(2));
      return axes.length > 0 ? view.tensor.mean(axes) : view.tensor;
    },
    tensor(new Float32Array(sizeOf(shape)), shape),
  );
  const dy = Float32Array.from({ length: value.size }, () => random.below(200) - 100);
  const expected = new Float64Array(sizeOf(shape));
  for (const [i, group] of groupsOf(view.tensor.shape, axes).entries()) {
    expected[view.positions[i]] = (dy[group] * value.size) / view.tensor.size;
  }
  assertWrites(random, 'float32', shape, expected, (out) => pullback(tensor(dy, value.shape), { out }), 1e-5);
});
