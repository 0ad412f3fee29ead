// Seeded random layers and inputs, many of them invalid. They keep clear of what differences.js covers.

/** @import { Example } from '../../tests/js/support/layers.js' */

/** @type {(countOfEach: number, seed: number) => Example[]} */
export function drawCases(countOfEach, seed) {
  let state = seed;
  /** @type {(low: number, high: number) => number} */
  const between = (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + Math.floor((state / 2 ** 32) * (high - low + 1));
  };
  /** @type {<T>(...choices: T[]) => T} */
  const oneOf = (...choices) => choices[between(0, choices.length - 1)];
  const flag = () => oneOf(false, true);
  /** @type {<T>(length: number, make: (i: number) => T) => T[]} */
  const times = (length, make) => Array.from({ length }, (_, i) => make(i));
  /** @type {(list: number[]) => number[]} */
  const shuffled = (list) =>
    list
      .map((item) => [between(0, 1e6), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  /** @type {(list: number[]) => number} */
  const product = (list) => list.reduce((a, b) => a * b, 1);
  /**
   * Other sizes with the same product.
   * @type {(sizes: number[]) => number[]}
   */
  const refactored = (sizes) => {
    const result = times(between(1, 3), () => 1);
    for (const size of sizes) result[between(0, result.length - 1)] *= size;
    return result;
  };
  /** @type {(shape: number[]) => number} */
  const signedDim = (shape) => oneOf(1, 1, -1) * between(1, shape.length + oneOf(0, 0, 1));
  /** @type {(shape: number[]) => number[]} */
  const reduction = (shape) => {
    const dimension = oneOf(0, ...times(9, () => signedDim(shape)));
    return [dimension, dimension < 0 ? oneOf(-1, shape.length) : between(-1, shape.length)];
  };

  /** @type {((shape: number[]) => Omit<Example, 'shape'> & { shape?: number[] })[]} */
  const drawers = [
    (shape) => ({
      layer: ['Transpose', times(between(1, 4), () => times(2, () => between(1, shape.length + oneOf(0, 0, 0, 0, 1))))],
    }),
    (shape) => ({ layer: ['Narrow', signedDim(shape), oneOf(-1, 0, 1, 1, 1, 1, 2, 2, 3), between(-3, 3)] }),
    (shape) => ({ layer: ['Mean', ...reduction(shape), flag()] }),
    (shape) => ({ layer: ['Sum', ...reduction(shape), flag(), flag()] }),
    (shape) => ({ layer: ['Reshape', refactored(shape.slice(between(0, 1))), oneOf(undefined, false, true)] }),
    (shape) => {
      const batchMode = flag();
      const size = refactored(shape.slice(+batchMode));
      if (!batchMode) size[between(0, size.length - 1)] = 0;
      size[between(0, size.length - 1)] = -1;
      return { layer: ['InferReshape', size, batchMode] };
    },
    (shape) => {
      const left = [...shape];
      const spec = () => {
        const axis = between(0, shape.length - 1);
        const begin = between(1, left[axis]);
        left[axis] = between(1, left[axis] - begin + 1);
        return [axis + 1, begin, begin + left[axis], 1];
      };
      return { layer: ['tf.StrideSlice', times(between(1, 3), spec)] };
    },
    (shape) => {
      const startFromZero = flag();
      const mask = () => oneOf(0, between(0, 2 ** shape.length - 1));
      const begin = shape.map((size) => between(0, size - 1));
      const end = shape.map((size, i) => between(begin[i] + 1, size));
      /** @type {(bounds: number[]) => number[]} */
      const written = (bounds) =>
        bounds.map((bound, i) => (bound < shape[i] && flag() ? bound - shape[i] : bound) + Number(!startFromZero));
      const masks = { beginMask: mask(), endMask: mask(), shrinkAxisMask: mask() };
      return {
        layer: ['tf.StridedSlice', { ...masks, startFromZero }],
        indices: [written(begin), written(end), shape.map(() => 1)],
      };
    },
    (shape) => {
      const keepDims = flag();
      // BigDL's own chain of means is right if it starts from the last axis, and makes no scalar on the way.
      const axes = shape.flatMap((size, axis) => (flag() && (keepDims || size > 1) ? [axis] : [])).reverse();
      return { layer: ['tf.ReduceMean', { keepDims }], indices: [axes.length ? axes : [0]] };
    },
    (shape) => ({ layer: ['onnx.Reshape', refactored(shape)] }),
    (shape) => ({
      layer: ['keras.Permute', shuffled(shape.map((_, i) => i + 1)), shape],
      shape: [between(1, 2), ...shape],
    }),
    (shape) => ({ layer: ['keras.Reshape', refactored(shape), shape], shape: [between(1, 2), ...shape] }),
    (shape) => ({ layer: ['keras.Flatten', shape], shape: [between(1, 2), ...shape] }),
    (shape) => {
      const swap = ['Transpose', [[1, shape.length]]];
      const flat = ['Reshape', [product(shape)], false];
      return {
        layer: [
          'Sequential',
          [swap, ['Sequential', [flat, ['Narrow', 1, between(1, 3), -1]]], ['Mean', 1, -1, flag()]],
        ],
      };
    },
  ];
  return drawers.flatMap((draw) =>
    times(countOfEach, () => {
      const shape = times(between(1, 4), () => between(1, 4));
      return { shape, ...draw(shape) };
    }),
  );
}
