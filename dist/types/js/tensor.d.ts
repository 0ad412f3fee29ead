import type { ArrayOf, Axes, DType, ElementOf, FloatOf, Integer, MeanOptions, Nested, OutOptions, ReduceOptions, ScalingOptions, Shape, SliceIndex, StridedSliceSpec, SumOf, SumOptions, TensorLike, TypedArray } from './types.js';
import { Wrapper } from './value.js';
/**
 * A typed array and a layout over it. Make one with `tensor()` or `zeros()`; the garbage collector frees it.
 *
 * Views take constant time and share memory. Every other call makes one pass over the data, into a new contiguous tensor
 * or into the option `out`.
 */
export declare class Tensor<D extends DType = DType> extends Wrapper {
    #private;
    get shape(): readonly number[];
    /** How many elements apart the neighbours along each axis lie. */
    get strides(): readonly number[];
    get dtype(): D;
    get rank(): number;
    /** The number of elements. */
    get size(): number;
    /** Whether the elements lie in row-major order with no gaps. */
    get isContiguous(): boolean;
    get [Symbol.toStringTag](): string;
    /** The elements in row-major order: the tensor's own memory if it is contiguous, or else a copy. */
    data(): ArrayOf<D>;
    /** Fills `out` with the elements in row-major order, and returns it. */
    data<Out extends TypedArray>(out: Out): Out;
    data<Out extends TypedArray>(out?: Out): Out | ArrayOf<D>;
    /** The elements in nested arrays. NumPy: `t.tolist()`. */
    toArray(): Nested<ElementOf<D>>;
    /** The element of a tensor that has just one. */
    item(): ElementOf<D>;
    /** The dtype, the shape and the values, shortened as NumPy prints them. */
    toString(): string;
    /**
     * NumPy's basic indexing, from text or with one argument for each axis.
     * @example t.slice('1:3, ::-1, None, ..., -1')
     * @example t.slice([y, y + h], null, [null, null, -1], 0) // t[y:y + h, :, ::-1, 0]
     */
    slice(...indices: SliceIndex[]): Tensor<D>;
    /** TensorFlow's `tf.strided_slice`. */
    stridedSlice(spec: StridedSliceSpec): Tensor<D>;
    /** Axis `i` of the result is axis `axes[i]`. NumPy: `t.transpose(axes)`. */
    permute(axes: Shape): Tensor<D>;
    permute(...axes: Integer[]): Tensor<D>;
    /** `permute`, or with no axes NumPy's `t.T`. */
    transpose(axes?: Shape | null): Tensor<D>;
    transpose(...axes: Integer[]): Tensor<D>;
    /** A view wherever the strides allow one, and else a copy; `copy` forbids or forces that. One size may be -1. */
    reshape(shape: Shape | Integer, options?: {
        copy?: boolean;
    }): Tensor<D>;
    reshape(...shape: Integer[]): Tensor<D>;
    /** Drops these axes, which have size 1, or all that do. */
    squeeze(axes?: Axes): Tensor<D>;
    /** Adds an axis of size 1 at this place in the result, or one at each of several. NumPy: `np.expand_dims`. */
    unsqueeze(axis: Integer | Shape): Tensor<D>;
    /** Repeats the axes that are missing or have size 1. The result cannot be written to. NumPy: `np.broadcast_to`. */
    broadcastTo(shape: Shape | Integer): Tensor<D>;
    /** The tensor itself if it is contiguous and there is no `out`, and else a copy. NumPy: `np.ascontiguousarray`. */
    contiguous(options?: OutOptions): Tensor<D>;
    /** A contiguous copy. NumPy: `t.copy()`. */
    clone(options?: OutOptions): Tensor<D>;
    /**
     * The mean over `axes`, or over all. NumPy: `t.mean(axes)`, or with weights `np.average`.
     * @example hidden.mean(1, { weights: mask }) // [B, T, D] and [B, T] give [B, D]
     */
    mean<R extends DType = FloatOf<D>>(axes?: Axes, options?: MeanOptions<R>): Tensor<NoInfer<R>>;
    /** The sum over `axes`, or over all. Integers add up in 64 bits, and saturate. */
    sum<R extends DType = SumOf<D>>(axes?: Axes, options?: SumOptions<R>): Tensor<NoInfer<R>>;
    /** The largest over `axes`, or over all. NaN wins. */
    max(axes?: Axes, options?: ReduceOptions): Tensor<D>;
    /** The smallest over `axes`, or over all. NaN wins. */
    min(axes?: Axes, options?: ReduceOptions): Tensor<D>;
    /** The index of the first largest along `axis`, or in row-major order among all. */
    argmax(axis?: Integer | null, options?: ReduceOptions): Tensor<'int32'>;
    /** The index of the first smallest along `axis`, or in row-major order among all. */
    argmin(axis?: Integer | null, options?: ReduceOptions): Tensor<'int32'>;
    /** Divides by the Euclidean norm along `axis`, or by `epsilon` if that is larger. */
    l2Normalize(axis?: Integer, options?: OutOptions & {
        epsilon?: number;
    }): Tensor<FloatOf<D>>;
    /**
     * Converts to `dtype`, scaling on the way. Integers saturate. NumPy: `((t * scale + offset - mean) / std).astype(dtype)`.
     * @example pixels.cast('float32', { scale: 1 / 255, mean: [0.485, 0.456, 0.406], axis: -1 })
     */
    cast<R extends DType>(dtype: R, options?: ScalingOptions & OutOptions): Tensor<R>;
    /** Writes `source` into this view, broadcasting and casting, and returns the view. NumPy: `t[...] = source`. */
    set(source: TensorLike, options?: ScalingOptions): this;
    /** Surrounds the tensor with `value`; `widths` has one `[before, after]` for each axis. NumPy: `np.pad`. */
    pad(widths: readonly Shape[], options?: OutOptions & {
        value?: TensorLike;
    }): Tensor<D>;
}
