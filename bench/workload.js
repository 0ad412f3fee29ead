// @ts-check
// Turns an entry of workloads.json into a job: its input, and the shape before and after each step.
// Nothing here uses restride, so the other contestants and the expected answers do not depend on it.

/**
 * @typedef {keyof typeof arrayClasses} DType
 * @typedef {Uint8Array | Uint8ClampedArray | Int8Array | Uint16Array | Int16Array | Int32Array | Float32Array
 *   | Float64Array} Numbers
 * @typedef {Numbers | BigInt64Array | BigUint64Array} Data
 * @typedef {(typeof reductions)[number]} Reduction
 * @typedef {{slice?: string, permute?: number[], reshape?: number[], cast?: string, scale?: number}
 *   & {[op in Reduction]?: number[]}} WrittenStep
 * @typedef {{name: string, dtype: string, shape: number[], steps: WrittenStep[], gradient?: boolean}} Workload
 * @typedef {{start: number, count: number, step: number}} Range
 * @typedef {{from: number[], to: number[], dtype: DType} & (
 *   | {op: 'slice', text: string, ranges: Range[]}
 *   | {op: 'permute', axes: number[]}
 *   | {op: 'reshape'}
 *   | {op: 'cast', scale: number}
 *   | {op: 'reduce', reduction: Reduction, axes: number[]}
 *   | {op: 'pad', widths: [number, number][]}
 *   | {op: 'broadcast'}
 * )} Step
 * @typedef {{dtype: DType, shape: number[]}} Type
 * @typedef {{name: string, steps: Step[], gradient: boolean, input: Type, output: Type, data: Numbers}} Job
 */

export const arrayClasses = {
  uint8: Uint8Array,
  int8: Int8Array,
  uint16: Uint16Array,
  int16: Int16Array,
  int32: Int32Array,
  int64: BigInt64Array,
  uint64: BigUint64Array,
  float32: Float32Array,
  float64: Float64Array,
};

export const reductions = /** @type {const} */ (['mean', 'sum', 'max', 'min', 'argmax']);

/** @param {readonly number[]} shape */
export const sizeOf = (shape) => shape.reduce((size, length) => size * length, 1);

/** @type {(type: Type) => Data} */
export const allocate = ({ dtype, shape }) => new arrayClasses[dtype](sizeOf(shape));

/**
 * Uniform numbers in [0, 1), from a counter and a 32-bit mixer, so that neighbouring seeds are unrelated.
 * @param {number} seed
 */
export function seededRandom(seed) {
  /** @param {number} bits */
  const mix = (bits) => {
    const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return twice ^ (twice >>> 16);
  };
  const counter = Int32Array.of(mix(seed));
  return () => {
    counter[0] += 0x9e3779b9;
    return (mix(counter[0]) >>> 0) / 2 ** 32;
  };
}

/** @type {(count: number, random: () => number) => number[]} */
export function shuffledIndices(count, random) {
  const keys = Array.from({ length: count }, random);
  return [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
}

/**
 * Integers over their whole range, or floats in [-0.25, 0.75): with a mean away from zero, a wrong sum shows.
 * @param {Type} type
 * @param {number} [seed]
 */
export function randomData(type, seed = 1) {
  const data = /** @type {Numbers} */ (allocate(type));
  const random = seededRandom(seed);
  const [scale, offset] = type.dtype.startsWith('float') ? [1, -0.25] : [2 ** 32, 0];
  for (let i = 0; i < data.length; i++) data[i] = random() * scale + offset;
  return data;
}

/** @type {(text: string, length: number) => Range} one `start:stop:step`, whose bounds lie within the axis */
function parseRange(text, length) {
  const [first, stop, step = 1] = text.split(':').map((part) => (part.trim() ? Number(part) : undefined));
  const start = first ?? (step > 0 ? 0 : length - 1);
  return { start, count: Math.ceil(((stop ?? (step > 0 ? length : -1)) - start) / step), step };
}

/** @type {(reduction: Reduction, dtype: DType) => DType} */
function reducedDtype(reduction, dtype) {
  if (reduction === 'argmax') return 'int32';
  if (dtype.startsWith('float') || reduction === 'max' || reduction === 'min') return dtype;
  if (reduction === 'mean') return 'float64';
  return dtype.startsWith('u') ? 'uint64' : 'int64';
}

/** @type {(written: WrittenStep, input: Type) => Step} */
function resolveStep(written, { shape: from, dtype }) {
  const { slice, permute, reshape, cast, scale = 1 } = written;
  if (slice) {
    const ranges = slice.split(',').map((text, axis) => parseRange(text, from[axis]));
    return { op: 'slice', text: slice, ranges, from, to: ranges.map(({ count }) => count), dtype };
  }
  if (permute) return { op: 'permute', axes: permute, from, to: permute.map((axis) => from[axis]), dtype };
  if (reshape) return { op: 'reshape', from, to: reshape, dtype };
  if (cast) return { op: 'cast', scale, from, to: from, dtype: /** @type {DType} */ (cast) };
  for (const reduction of reductions) {
    const axes = written[reduction];
    if (!axes) continue;
    const to = from.filter((_, axis) => !axes.includes(axis));
    return { op: 'reduce', reduction, axes, from, to, dtype: reducedDtype(reduction, dtype) };
  }
  throw new TypeError(`unknown step ${JSON.stringify(written)}`);
}

/**
 * A shape with `length` in place of its entry at `axis`.
 * @type {(shape: readonly number[], axis: number, length: number) => number[]}
 */
export const resized = (shape, axis, length) => shape.map((old, at) => (at === axis ? length : old));

/**
 * In a gradient's job, `data` is the gradient of the steps' result, and the output has the workload's shape.
 * @param {Workload} workload
 * @returns {Job}
 */
export function makeJob({ name, dtype, shape, steps: written, gradient = false }) {
  const first = { dtype: /** @type {DType} */ (dtype), shape };
  let last = first;
  const steps = written.map((entry) => {
    const step = resolveStep(entry, last);
    last = { dtype: step.dtype, shape: step.to };
    return step;
  });
  const [input, output] = gradient ? [last, first] : [first, last];
  return { name, steps, gradient, input, output, data: randomData(input) };
}

/**
 * The bytes that a job cannot avoid: each element that it uses read once, and each of the result written once.
 * @param {Job} job
 */
export function trafficOf({ steps, gradient, input, output }) {
  const slices = gradient ? [] : steps.filter(({ op }) => op === 'slice');
  const read = sizeOf(slices.at(-1)?.to ?? input.shape) * arrayClasses[input.dtype].BYTES_PER_ELEMENT;
  return read + sizeOf(output.shape) * arrayClasses[output.dtype].BYTES_PER_ELEMENT;
}
