// What TensorFlow's and ONNX's ops have in common, where it differs from the Tensor method of the same name.
import { castWrapping, concat, constant, type DType, stack, type Tensor } from '../core.js';
import { checkSize } from './constants.js';
import type { Run } from './model.js';

export const identity: Run = ([x]) => x;

export const isFloat = (dtype: DType) => dtype.startsWith('float');

/** An axis of a tensor of rank `rank`, counted from the front. */
export function fromFront(axis: number, rank: number): number {
  if (axis < -rank || axis >= rank) throw new RangeError(`axis ${axis} is out of range for rank ${rank}`);
  return axis < 0 ? axis + rank : axis;
}

/** Counts a repeated axis once. */
export function distinctAxes(axes: number[], rank: number): number[] {
  return [...new Set(axes.map((axis) => fromFront(axis, rank)))];
}

/** No gradient passes through an integer. */
export function cast(x: Tensor, dtype: DType): Tensor {
  return x.dtype === dtype ? x : castWrapping(isFloat(dtype) ? x : constant(x), dtype);
}

function guarded(join: typeof concat | typeof stack) {
  return (parts: Tensor[], axis: number): Tensor => {
    const size = parts.reduce((total, part) => total + part.size, 0);
    checkSize(parts[0].dtype, size);
    return join(parts, axis);
  };
}

export const concatenate = guarded(concat);
export const pack = guarded(stack);
