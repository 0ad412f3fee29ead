import type { DTypeInfo } from './dtypes.js';
import type { Value } from './value.js';
export declare const native: {
    tensor: Record<"checkReadable" | "checkWritable" | "describeDense" | "describeStrided" | "overlaps", () => number>;
    slice: Record<"backward" | "clearUnselected" | "forward" | "outputShape", () => number>;
    permute: Record<"backward" | "forward" | "outputShape", () => number>;
    reshape: Record<"backward" | "forward" | "outputShape", () => number>;
    squeeze: Record<"forward", () => number>;
    unsqueeze: Record<"forward", () => number>;
    broadcast: Record<"backward" | "forward", () => number>;
    mean: Record<"backward" | "forward" | "output" | "outputShape", () => number>;
    sum: Record<"backward" | "forward" | "output", () => number>;
    extreme: Record<"forward" | "output", () => number>;
    l2Normalize: Record<"forward" | "output", () => number>;
    cast: Record<"assign" | "backward" | "forward" | "output", () => number>;
    pad: Record<"backward" | "forward" | "output", () => number>;
    concat: Record<"backward" | "forward" | "output", () => number>;
};
/**
 * How a gradient passes an op:
 * - `view`: the same view is taken of the input's gradient, and written through
 * - `backward`: by the op's method of that name
 * - `identity`: as it is
 * - `none`: it does not
 */
export type Passage = 'view' | 'backward' | 'identity' | 'none';
export interface Op<Method extends string = never> {
    /** The name that errors give it. */
    readonly call: string;
    readonly native: Record<Method, () => number>;
    readonly passage: Passage;
    readonly send: () => void;
}
export type ViewOp = Op<'forward'>;
export type ComputingOp = Op<'output' | 'forward'>;
type Bound = number | undefined;
export type Index = number | string | readonly Bound[];
export declare const slice: (call: string, indices: readonly Index[]) => {
    call: string;
    native: Record<"backward" | "clearUnselected" | "forward" | "outputShape", () => number>;
    passage: Passage;
    send: () => void;
};
export interface MaskedSlice {
    begin: number[];
    end: number[];
    strides: number[] | undefined;
    /** Begin, end, ellipsis, new axis and shrink. */
    masks: number[];
}
export declare const stridedSlice: ({ begin, end, strides, masks }: MaskedSlice) => {
    call: string;
    native: Record<"backward" | "clearUnselected" | "forward" | "outputShape", () => number>;
    passage: Passage;
    send: () => void;
};
export declare const permute: (call: string, axes: readonly number[] | undefined) => {
    call: string;
    native: Record<"backward" | "forward" | "outputShape", () => number>;
    passage: Passage;
    send: () => void;
};
/** Where bit `i` of `copiedAxes` is set, size `i` is the input's own. */
export declare const reshape: (call: string, shape: readonly number[], copiedAxes?: number) => {
    call: string;
    native: Record<"backward" | "forward" | "outputShape", () => number>;
    passage: Passage;
    send: () => void;
};
export declare const squeeze: (axes: number[] | undefined) => {
    call: string;
    native: Record<"forward", () => number>;
    passage: Passage;
    send: () => void;
};
export declare const unsqueeze: (axes: number[]) => {
    call: string;
    native: Record<"forward", () => number>;
    passage: Passage;
    send: () => void;
};
export declare const broadcast: (call: string, shape: readonly number[]) => {
    call: string;
    native: Record<"backward" | "forward", () => number>;
    passage: Passage;
    send: () => void;
};
export interface Reduction {
    axes: readonly number[] | undefined;
    keepDims: boolean;
    dtype?: DTypeInfo;
}
export declare const mean: (reduction: Reduction, weights?: Value) => {
    call: string;
    native: Record<"backward" | "forward" | "output" | "outputShape", () => number>;
    passage: Passage;
    send: () => void;
};
export declare const sum: (reduction: Reduction, wraps?: boolean) => {
    call: string;
    native: Record<"backward" | "forward" | "output", () => number>;
    passage: Passage;
    send: () => void;
};
declare const extremes: {
    max: number;
    min: number;
    argmax: number;
    argmin: number;
};
export type Extreme = keyof typeof extremes;
export declare const extreme: (call: Extreme, reduction: Reduction) => {
    call: string;
    native: Record<"forward" | "output", () => number>;
    passage: Passage;
    send: () => void;
};
export declare const l2Normalize: (axis: number, epsilon: number) => {
    call: string;
    native: Record<"forward" | "output", () => number>;
    passage: Passage;
    send: () => void;
};
export interface Conversion {
    axis?: number;
    round?: boolean;
    wraps?: boolean;
    /** Scale, offset, mean and std. */
    scaling?: (number | Value)[];
}
export declare const cast: (call: string, dtype: DTypeInfo, conversion?: Conversion) => {
    call: string;
    native: Record<"assign" | "backward" | "forward" | "output", () => number>;
    passage: Passage;
    send: () => void;
};
/** A cast to the dtype that the input has. */
export declare const copy: (call: string, dtype: DTypeInfo) => {
    call: string;
    native: Record<"assign" | "backward" | "forward" | "output", () => number>;
    passage: Passage;
    send: () => void;
};
export declare const pad: (widths: number[][], value: Value) => {
    call: string;
    native: Record<"backward" | "forward" | "output", () => number>;
    passage: Passage;
    send: () => void;
};
export declare const concat: (call: 'concat' | 'stack', axis: number) => {
    call: string;
    native: Record<"backward" | "forward" | "output", () => number>;
    passage: Passage;
    send: () => void;
};
/** What `backward` needs for the part of a concat that begins at `start`. */
export declare const partOf: (whole: Op<'backward'>, start: number) => {
    call: string;
    native: Record<"backward", () => number>;
    passage: Passage;
    send: () => void;
};
export {};
