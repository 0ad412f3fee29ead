import { type DTypeInfo } from './dtypes.js';
import * as ops from './ops.js';
import { type Layout, Value } from './value.js';
/** Where a result is to go: a view of its shape, or a bare typed array that takes its shape and dtype. */
export interface Destination {
    readonly value: Value;
    readonly isBare: boolean;
}
export declare function denseLayout(call: string, dtype: DTypeInfo, shape: readonly number[]): Layout;
/** Dense, and full of zeros. */
export declare const allocate: (call: string, dtype: DTypeInfo, shape: readonly number[]) => Value;
/** Zeros of any shape that take no memory, and cannot be written. */
export declare const placeholder: (call: string, dtype: DTypeInfo, shape: readonly number[]) => Value;
/** `resultIn`, checked before any of several steps writes to it. */
export declare function writableResult(call: string, out: Destination | undefined, dtype: DTypeInfo, layout: Layout): Value;
export declare function checkReadable(call: string, x: Value): void;
export declare function overlaps(call: string, a: Value, b: Value): boolean;
export declare function outputShapeOf(op: ops.Op<'outputShape'>, shape: readonly number[]): number[];
/** Nothing, for a reshape that no strides can describe. */
export declare function tryView(op: ops.ViewOp, x: Value): Value | undefined;
/** A view of `x`, or else of its copy. */
export declare const view: (op: ops.ViewOp, x: Value) => Value;
export declare function compute(op: ops.ComputingOp, x: Value, out?: Destination): Value;
export declare const clone: (call: string, x: Value, out?: Destination) => Value;
/** The same elements, off any tape. */
export declare const untraced: (x: Value) => Value;
export declare function assign(op: ops.Op<'assign'>, source: Value, target: Value): void;
export declare function join(op: ops.Op<'output' | 'forward' | 'backward'>, parts: Value[], out?: Destination): Value;
