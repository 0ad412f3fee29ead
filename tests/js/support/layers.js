// Layers as plain data, which can be built here or in BigDL, and the examples that the saved fixtures hold.
import { nn, tensor } from 'restride';

/**
 * @import { DType, Tensor } from 'restride'
 * @typedef {{ layer: any[], shape: number[], dtype?: DType, indices?: (number | number[])[], indexType?: DType }} Example
 * @typedef {{ shape: number[], data: number[] }} Plain
 */

/**
 * The layer for `[kind, ...arguments]`, where a Sequential's one argument is a list of such.
 * @type {(spec: any[]) => nn.Layer}
 */
export function build([kind, ...given]) {
  if (kind === 'Sequential') return new nn.Sequential(given[0].map(build));
  const Class = String(kind)
    .split('.')
    .reduce((/** @type {any} */ space, name) => space[name], nn);
  return new Class(...given);
}

/**
 * A tensor of 1, 2, 3, ...
 * @type {(shape: readonly number[], dtype?: DType) => Tensor}
 */
export function counting(shape, dtype = 'float32') {
  const length = shape.reduce((product, size) => product * size, 1);
  return tensor(
    Array.from({ length }, (_, i) => i + 1),
    shape,
    dtype,
  );
}

/**
 * An example's input: a counting tensor, in a Table if the example has index inputs.
 * @type {(example: Omit<Example, 'layer'>) => any}
 */
export function inputOf({ shape, dtype, indices, indexType = 'int32' }) {
  const data = counting(shape, dtype);
  return indices ? [data, ...indices.map((list) => tensor(list, indexType))] : data;
}

/** @type {(t: Tensor) => Plain} */
export const plain = (t) => ({ shape: [...t.shape], data: Array.from(t.data(), Number) });

/**
 * The output, and the data's gradient for a counting gradOutput.
 * @type {(layer: nn.Layer, input: any) => { output: Plain, gradInput: Plain }}
 */
export function runBothWays(layer, input) {
  const output = layer.forward(input);
  const [gradInput] = [layer.backward(input, counting(output.shape))].flat();
  return { output: plain(output), gradInput: plain(gradInput) };
}

/**
 * All that defines a layer but its name.
 * @type {(layer: nn.Layer & { modules?: readonly nn.Layer[] }) => unknown[]}
 */
export const structureOf = (layer) => [layer.kind, layer.config, layer.modules?.map(structureOf)];

export const fixtures = new URL('../../fixtures/bigdl/', import.meta.url);

const bounds = [
  [1, 2, 1],
  [3, 3, 4],
  [1, 1, 1],
];

/**
 * One or more of every layer, by the name of its fixture. BigDL runs them all.
 * @type {Record<string, Example>}
 */
export const examples = {
  transpose: {
    layer: [
      'Transpose',
      [
        [1, 3],
        [2, 3],
      ],
    ],
    shape: [2, 3, 4],
  },
  narrow: { layer: ['Narrow', -2, 2, -2], shape: [2, 5, 2] },
  mean: { layer: ['Mean', 1, 2, false], shape: [3, 2, 2] },
  sum: { layer: ['Sum', 2], shape: [2, 3, 2] },
  'sum-averaged': { layer: ['Sum', -1, -1, true, false], shape: [3, 4] },
  reshape: { layer: ['Reshape', [3, 2]], shape: [1, 2, 3] },
  'reshape-whole': { layer: ['Reshape', [3, 2], false], shape: [1, 2, 3] },
  'reshape-batch': { layer: ['Reshape', [3, 2], true], shape: [2, 6] },
  'infer-reshape': { layer: ['InferReshape', [0, -1, 2]], shape: [2, 3, 4] },
  'infer-reshape-batch': { layer: ['InferReshape', [-1, 2], true], shape: [2, 6] },
  'tf-stride-slice': {
    layer: [
      'tf.StrideSlice',
      [
        [1, 2, 3, 1],
        [3, 2, 4, 1],
      ],
    ],
    shape: [2, 3, 4],
  },
  'tf-strided-slice': {
    layer: ['tf.StridedSlice', { endMask: 4, shrinkAxisMask: 2 }],
    shape: [2, 3, 4],
    indices: bounds,
  },
  'tf-strided-slice-from-zero': {
    layer: ['tf.StridedSlice', { beginMask: 1, startFromZero: true }],
    shape: [3, 3, 4],
    indices: bounds,
  },
  'tf-reduce-mean': { layer: ['tf.ReduceMean'], shape: [3, 2, 4], indices: [[2, 1]] },
  'tf-reduce-mean-keep-dims': { layer: ['tf.ReduceMean', { keepDims: true }], shape: [2, 3, 4], indices: [[0, 2]] },
  'onnx-reshape': { layer: ['onnx.Reshape', [4, 3]], shape: [2, 6] },
  'onnx-reshape-table': {
    layer: ['onnx.Reshape', undefined, { allowZero: true }],
    shape: [2, 6],
    indices: [[3, 4]],
    indexType: 'float32',
  },
  'keras-permute': { layer: ['keras.Permute', [3, 1, 2], [2, 3, 4]], shape: [2, 2, 3, 4] },
  'keras-reshape': { layer: ['keras.Reshape', [3, 4], [2, 6]], shape: [2, 2, 6] },
  'keras-reshape-inferred': { layer: ['keras.Reshape', [-1, 2], [6]], shape: [2, 6] },
  'keras-flatten': { layer: ['keras.Flatten', [2, 3]], shape: [2, 2, 3] },
  'keras-sequential': {
    layer: ['Sequential', [['keras.Permute', [2, 1], [3, 4]], ['keras.Reshape', [2, 6]], ['keras.Flatten']]],
    shape: [2, 3, 4],
  },
  sequential: {
    layer: [
      'Sequential',
      [
        ['Narrow', 3, 2, 2],
        [
          'Sequential',
          [
            ['Transpose', [[1, 2]]],
            ['Mean', 3],
          ],
        ],
        ['Reshape', [6]],
      ],
    ],
    shape: [2, 3, 4],
  },
};
