export * from './types/js/onnx/index.js';
