import entry from './onnx.cjs';

export const { loadModel } = entry;
