export * as keras from './keras.js';
export { Layer, type Table } from './layer.js';
export { Narrow } from './narrow.js';
export * as onnx from './onnx.js';
export { InferReshape, Reshape } from './reshape.js';
export { Sequential } from './sequential.js';
export { Mean, Sum } from './sum.js';
export * as tf from './tf.js';
export { Transpose } from './transpose.js';
