import { type TypedArray } from '../bindings/typed-arrays.js';
import { type DTypeInfo } from './dtypes.js';
import { type Value } from './value.js';
type Element = number | bigint | boolean;
export declare const isElement: (value: unknown) => value is Element;
export declare const isPlain: (value: unknown) => boolean;
/** Without a dtype, numbers become float32, or float64 if they are to keep their `fullPrecision`. */
export declare function fromNested(call: string, source: unknown, given: DTypeInfo | undefined, fullPrecision?: boolean): Value;
/** The elements in row-major order: the value's own memory if it is contiguous, or else a copy. */
export declare function flatArrayOf(call: string, x: Value): TypedArray;
export declare function toNested(call: string, x: Value): unknown;
export {};
