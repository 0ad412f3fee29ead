// @ts-check
// Slices, transposes and averages a 4.8 GB Float32Array, and a tenth of it, checking every result. It needs 11 GB.
import assert from 'node:assert/strict';
import { tensor } from 'restride';

const COLUMNS = 40_000;
const MB = 2 ** 20;

/** @type {(row: number, column: number) => number} */
const valueAt = (row, column) => row + (column % 500) / 2;

/** @type {(actual: Float32Array, rows: number, columns: number, expected: (row: number, column: number) => number) => void} */
function assertAll(actual, rows, columns, expected) {
  assert.equal(actual.length, rows * columns);
  for (let row = 0; row < rows; row++) {
    const line = actual.subarray(row * columns, (row + 1) * columns);
    for (let column = 0; column < columns; column++) {
      const wanted = expected(row, column);
      if (!(Math.abs(line[column] - wanted) <= 1e-6 * wanted))
        assert.fail(`[${row}, ${column}] is ${line[column]}, not ${wanted}`);
    }
  }
}

/** @type {(rows: number, input: Float32Array, output: Float32Array) => Record<string, number>} */
function secondsFor(rows, input, output) {
  const t = tensor(input.subarray(0, rows * COLUMNS), [rows, COLUMNS]);
  const middle = 499 / 4;
  /** @type {Record<string, [run: (out: Float32Array) => unknown, rows: number, columns: number, expected: typeof valueAt]>} */
  const jobs = {
    crop: [(out) => t.slice('1:, 1:').data(out), rows - 1, COLUMNS - 1, (y, x) => valueAt(y + 1, x + 1)],
    'reversed steps': [
      (out) => t.slice('::-1, ::-2').data(out),
      rows,
      COLUMNS / 2,
      (y, x) => valueAt(rows - 1 - y, COLUMNS - 1 - 2 * x),
    ],
    'last columns': [(out) => t.slice(':, -3:').data(out), rows, 3, (y, x) => valueAt(y, COLUMNS - 3 + x)],
    transpose: [(out) => t.transpose().data(out), COLUMNS, rows, (y, x) => valueAt(x, y)],
    'mean of rows': [(out) => t.mean(1, { out }), rows, 1, (y) => y + middle],
    'mean of columns': [(out) => t.mean(0, { out }), 1, COLUMNS, (_, x) => valueAt((rows - 1) / 2, x)],
    'mean of all': [(out) => t.mean(null, { out }), 1, 1, () => (rows - 1) / 2 + middle],
  };
  const timed = Object.entries(jobs).map(([name, [run, height, width, expected]]) => {
    const out = output.subarray(0, height * width);
    const start = performance.now();
    run(out);
    const seconds = (performance.now() - start) / 1000;
    assertAll(out, height, width, expected);
    return [name, seconds];
  });
  return Object.fromEntries(timed);
}

const rows = 30_000;
const input = new Float32Array(rows * COLUMNS);
const output = new Float32Array(input.length).fill(-1);
for (let row = 0; row < rows; row++) {
  const line = input.subarray(row * COLUMNS, (row + 1) * COLUMNS);
  for (let column = 0; column < COLUMNS; column++) line[column] = valueAt(row, column);
}

const before = process.memoryUsage().rss;
const [small, large] = [rows / 10, rows].map((count) => secondsFor(count, input, output));
const extra = (process.resourceUsage().maxRSS * 1024 - before) / MB;

for (const [name, seconds] of Object.entries(large)) {
  const times = `0.48 GB ${small[name].toFixed(3)} s, 4.8 GB ${seconds.toFixed(3)} s`;
  console.log(`${name.padEnd(16)} ${times}: ${(seconds / small[name]).toFixed(1)} times as long`);
}
console.log(`Every element is right. Peak memory beyond the two arrays: ${extra.toFixed(1)} MB`);
assert.ok(extra < 64, 'that is 64 MB or more');
