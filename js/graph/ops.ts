// What TensorFlow's and ONNX's ops have in common, where it differs from the Tensor method of the same name.
import { castWrapping, concat, constant, type DType, type Ops, stack, type Tensor, tensorOps } from '../core.js';
import type { Run } from './model.js';
import { checkSize, sizeOf, widthOf } from './sizes.js';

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
  if (x.dtype === dtype) return x;
  if (widthOf(dtype) > widthOf(x.dtype)) checkSize(dtype, x.size);
  return castWrapping(isFloat(dtype) ? x : constant(x), dtype);
}

export const graphOps: Ops<Tensor> = {
  ...tensorOps,
  reduce(x, axes, keepDims, average) {
    if (x.size > 0) return tensorOps.reduce(x, axes, keepDims, average);
    // Reducing an empty axis makes something of nothing. In TensorFlow an integer mean of nothing is 0, like the sum.
    checkSize(x.dtype, sizeOf(x.shape.filter((_, axis) => !axes.includes(axis))));
    return tensorOps.reduce(x, axes, keepDims, average && isFloat(x.dtype));
  },
};

function guarded(join: typeof concat | typeof stack) {
  return (parts: Tensor[], axis: number): Tensor => {
    const size = parts.reduce((total, part) => total + part.size, 0);
    checkSize(parts[0].dtype, size);
    return join(parts, axis);
  };
}

export const concatenate = guarded(concat);
export const pack = guarded(stack);
