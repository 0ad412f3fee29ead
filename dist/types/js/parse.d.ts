import { type DTypeInfo } from './dtypes.js';
import * as ops from './ops.js';
export declare function sliceFrom(given: unknown[]): {
    call: string;
    native: Record<"backward" | "clearUnselected" | "forward" | "outputShape", () => number>;
    passage: ops.Passage;
    send: () => void;
};
export declare function stridedSliceFrom(given: unknown): {
    call: string;
    native: Record<"backward" | "clearUnselected" | "forward" | "outputShape", () => number>;
    passage: ops.Passage;
    send: () => void;
};
export declare function reductionFrom(call: string, axes: unknown, keepDims: unknown, dtype?: unknown): ops.Reduction;
export declare const SCALING: readonly ['scale', 'offset', 'mean', 'std', 'axis', 'round'];
export declare function castFrom(call: string, dtype: DTypeInfo, given: Partial<Record<(typeof SCALING)[number], unknown>>): {
    call: string;
    native: Record<"assign" | "backward" | "forward" | "output", () => number>;
    passage: ops.Passage;
    send: () => void;
};
export declare function padFrom(widths: unknown, value?: unknown): {
    call: string;
    native: Record<"backward" | "forward" | "output", () => number>;
    passage: ops.Passage;
    send: () => void;
};
