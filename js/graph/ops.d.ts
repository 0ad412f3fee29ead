import { type DType, type Ops, type Tensor } from '../core.js';
import type { Pending, Run } from './model.js';
export declare const identity: Run;
export declare const isFloat: (dtype: DType) => boolean;
/** An axis of a tensor of rank `rank`, counted from the front. */
export declare function fromFront(axis: number, rank: number): number;
/** Counts a repeated axis once. */
export declare function distinctAxes(axes: number[], rank: number): number[];
export declare function pending(dtype: DType, shape: readonly number[], compute: () => Tensor): Pending;
/** No gradient passes through an integer. */
export declare function cast(x: Tensor, dtype: DType): Tensor | Pending;
export declare const graphOps: Ops<Tensor>;
export declare function concatenate(parts: Tensor[], givenAxis: number): Pending;
export declare function pack(parts: Tensor[], axis: number): Pending;
