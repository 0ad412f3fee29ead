// One case for each difference that docs/layers.md lists, to see that the real BigDL does differ there.
// `runsFromOurFile`: BigDL gives our result if it loads our file. `mendedIn`: a package whose layer agrees with ours.

/**
 * @import { Example } from '../../tests/js/support/layers.js'
 * @typedef {Example & { wrapper?: string, runsFromOurFile?: boolean, mendedIn?: string }} Difference
 */

/** @type {(masks: object, ...indices: number[][]) => Example} */
const slice = (masks, ...indices) => ({
  layer: ['tf.StridedSlice', { startFromZero: true, ...masks }],
  shape: [3, 4],
  indices,
});

/** @type {Record<string, Difference>} */
export const differences = {
  'onnx.Reshape: the gradient': { layer: ['onnx.Reshape', [3, 2]], shape: [6] },
  'tf.ReduceMean: ascending axes': { layer: ['tf.ReduceMean'], shape: [2, 3, 4, 5], indices: [[1, 2]] },
  'tf.ReduceMean: axis -1': { layer: ['tf.ReduceMean'], shape: [2, 3], indices: [[-1]] },
  'tf.ReduceMean: axis -2': { layer: ['tf.ReduceMean'], shape: [2, 3], indices: [[-2]] },
  'tf.ReduceMean: one element': { layer: ['tf.ReduceMean'], shape: [1, 5], indices: [[1]] },
  'tf.StridedSlice: one element': { ...slice({}, [1], [2], [1]), shape: [3] },
  'Sum: dim -1 of a batch': { layer: ['Sum', -1, 2], shape: [2, 3, 4] },
  'Sum: dim -2 of a batch': { layer: ['Sum', -2, 2], shape: [2, 3, 4] },
  'tf.Mean: the gradient': { layer: ['Mean', 2], shape: [2, 4], wrapper: 'nn.tf.TensorModuleWrapper' },
  'InferReshape: 0 in batch mode': { layer: ['InferReshape', [0, -1], true], shape: [2, 3, 4] },
  'keras.Reshape: -1': {
    layer: ['keras.Reshape', [-1, 2, 2], [12]],
    shape: [3, 12],
    runsFromOurFile: true,
    mendedIn: 'keras.layers',
  },
  'tf.StridedSlice: stride 2': slice({}, [0, 0], [3, 4], [1, 2]),
  'tf.StridedSlice: ellipsisMask': slice({ ellipsisMask: 1 }, [0, 1], [0, 3], [1, 1]),
  'tf.StridedSlice: newAxisMask': slice({ newAxisMask: 1 }, [0, 1], [0, 3], [1, 1]),
  'tf.StridedSlice: fewer entries': slice({}, [1], [3], [1]),
  'tf.StridedSlice: a bound out of range': slice({}, [0, 0], [9, 9], [1, 1]),
  'tf.StridedSlice: an empty result': slice({}, [1, 0], [1, 4], [1, 1]),
  'tf.StrideSlice: stride 2': { layer: ['tf.StrideSlice', [[1, 1, 5, 2]]], shape: [4] },
  'tf.StrideSlice: a negative bound': { layer: ['tf.StrideSlice', [[1, 1, -1, 1]]], shape: [4] },
  'tf.StrideSlice: an overrunning bound': { layer: ['tf.StrideSlice', [[1, 1, 9, 1]]], shape: [4] },
  'tf.StrideSlice: an empty result': { layer: ['tf.StrideSlice', [[1, 2, 2, 1]]], shape: [4] },
  'tf.StrideSlice: an empty list': { layer: ['tf.StrideSlice', []], shape: [4] },
  'onnx.Reshape: -1': { layer: ['onnx.Reshape', [-1, 2]], shape: [6] },
  'onnx.Reshape: 0': { layer: ['onnx.Reshape', [0, 1, 3]], shape: [2, 3] },
  'InferReshape: no -1': { layer: ['InferReshape', [3, 2]], shape: [6] },
  'keras.Reshape: a -1 that is 1': {
    layer: ['keras.Reshape', [-1, 6], [6]],
    shape: [2, 6],
    runsFromOurFile: true,
    mendedIn: 'keras.layers',
  },
  'tf.StridedSlice: int64 bounds': { ...slice({}, [0, 0], [2, 2], [1, 1]), indexType: 'int64' },
  'tf.ReduceMean: a scalar on the way': { layer: ['tf.ReduceMean'], shape: [1, 3], indices: [[1, 0]] },
  'tf.ReduceMean: a scalar axis': { layer: ['tf.ReduceMean'], shape: [2, 3], indices: [1] },
  'tf.ReduceMean: no axes': { layer: ['tf.ReduceMean'], shape: [2, 3], indices: [[]] },
  'tf.ReduceMean: a repeated axis': { layer: ['tf.ReduceMean'], shape: [2, 3, 4], indices: [[1, 1]] },
  'tf.ReduceMean: int64 axes': { layer: ['tf.ReduceMean'], shape: [2, 3], indices: [[1]], indexType: 'int64' },
  'tf.ReduceMean: integers': { layer: ['tf.ReduceMean'], shape: [2, 3], dtype: 'int32', indices: [[1]] },
  'onnx.Reshape: an integer shape in a Table': { layer: ['onnx.Reshape'], shape: [6], indices: [[2, 3]] },
  'keras.Permute: no inputShape': { layer: ['keras.Permute', [2, 1]], shape: [2, 3, 4], runsFromOurFile: true },
  'Sequential: mixed styles': {
    layer: [
      'Sequential',
      [
        ['keras.Flatten', [2, 3]],
        ['Narrow', 2, 2, 3],
      ],
    ],
    shape: [2, 2, 3],
    runsFromOurFile: true,
  },
  'Sequential: backward when empty': { layer: ['Sequential', []], shape: [2] },
};
