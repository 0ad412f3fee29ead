// Our layers as BigDL's constructors take them, for Peer.java.

/**
 * @import { nn } from 'restride'
 * @typedef {nn.Layer & { modules?: readonly nn.Layer[] }} Layer
 * @typedef {{ type: string, args: unknown[], layers: Spec[] }} Spec
 * @typedef {{ layers: string, model: string }} KerasPackages
 */

/** @type {Record<string, (config: any, dtype?: string) => unknown[]>} */
const argumentsOf = {
  Sequential: () => [],
  Transpose: (c) => [c.permutations],
  Narrow: (c) => [c.dimension, c.offset, c.length],
  Mean: (c) => [c.dimension, c.nInputDims, c.squeeze],
  Sum: (c) => [c.dimension, c.nInputDims, c.sizeAverage, c.squeeze],
  Reshape: (c) => [c.size, c.batchMode],
  InferReshape: (c) => [c.size, c.batchMode],
  'tf.StrideSlice': (c) => [c.sliceSpecs],
  'tf.StridedSlice': (c) => [c.beginMask, c.endMask, c.ellipsisMask, c.newAxisMask, c.shrinkAxisMask, c.startFromZero],
  'tf.ReduceMean': (c, dtype) => [dtype === 'int32' ? 'Int' : 'Float', !c.keepDims],
  'onnx.Reshape': (c) => [c.shape],
  'keras.Permute': (c) => [c.dims, c.inputShape],
  'keras.Reshape': (c) => [c.targetShape, c.inputShape],
  'keras.Flatten': (c) => [c.inputShape],
};

/** @type {Record<string, string>} */
const renamed = { 'tf.ReduceMean': 'utils.tf.loaders.MeanLoadTF' };

/** @type {(layer: Layer) => boolean} */
const isKeras = (layer) => layer.kind.startsWith('keras.');

/**
 * `keras` names the packages of a release's Keras layers and of their Sequential.
 * @type {(layer: Layer, keras: KerasPackages, dtype?: string) => Spec}
 */
export function translate(layer, keras, dtype) {
  /** @type {(one: Layer) => Spec} */
  const spec = (one) => {
    const type = isKeras(one) ? one.kind.replace('keras', keras.layers) : (renamed[one.kind] ?? `nn.${one.kind}`);
    return { type, args: argumentsOf[one.kind](one.config, dtype), layers: one.modules?.map(spec) ?? [] };
  };
  const layers = layer.modules ?? [layer];
  // BigDL builds a Keras layer only when it is added to a Keras Sequential.
  return layers.some(isKeras) ? { type: `${keras.model}.Sequential`, args: [], layers: layers.map(spec) } : spec(layer);
}
