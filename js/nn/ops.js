// A layer is written once, against `Ops`. Given tensors that is its forward pass (and, traced, its gradient); given
// shapes it is computeOutputShape.
import { outputShape, sumWrapping } from '../internal.js';
export const tensorOps = {
    shape: (x) => x.shape,
    stridedSlice: (x, spec) => x.stridedSlice(spec),
    permute: (x, axes) => x.permute(axes),
    reshape: (x, shape) => x.reshape(shape),
    reduce: (x, axes, keepDims, average) => average ? x.mean(axes, { keepDims, dtype: x.dtype }) : sumWrapping(x, axes, keepDims),
};
/** A copy of `shape`, if the core can hold such a tensor. */
export const checked = (shape) => [...outputShape.reduce(shape, [], false)];
export const shapeOps = {
    shape: (x) => x,
    stridedSlice: (x, spec) => outputShape.stridedSlice(x, spec),
    permute: (x, axes) => outputShape.permute(x, axes),
    reshape: (_, shape) => checked(shape),
    reduce: (x, axes, keepDims) => outputShape.reduce(x, axes, keepDims),
};
/** Takes `begin:end:stride` (0-based) of one axis. */
export function cut(ops, x, axis, begin, end, stride) {
    const before = Array(axis).fill(0);
    const whole = 2 ** axis - 1;
    const bounds = { begin: [...before, begin], end: [...before, end], strides: [...before.map(() => 1), stride] };
    return ops.stridedSlice(x, { ...bounds, beginMask: whole, endMask: whole });
}
/** The element count, or -1 if that is unknown. */
export const count = (shape) => shape.includes(0) ? 0 : shape.includes(-1) ? -1 : shape.reduce((product, size) => product * size, 1);
/** Whether two shapes can be the same. */
export const agree = (a, b) => a.length === b.length && a.every((size, i) => size === b[i] || size < 0 || b[i] < 0);
