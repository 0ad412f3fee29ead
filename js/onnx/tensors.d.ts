import type { DType, Tensor } from '../core.js';
import type { TensorProto } from './messages.js';
export declare const dtypeOf: (dataType: number) => DType;
export declare function storedTensor(stored: TensorProto): Tensor;
