import { Layer } from './layer.js';
interface Reduction {
    dimension: number;
    nInputDims: number;
    squeeze: boolean;
}
/**
 * Adds up one dim, in the input's dtype. An input of rank `nInputDims + 1` is a batch, and `dimension` then counts
 * within a sample. `sizeAverage` divides by the dim's size. `squeeze` drops the dim, and makes one element a scalar.
 */
export declare class Sum extends Layer<Reduction & {
    sizeAverage: boolean;
}> {
    constructor(dimension?: number, nInputDims?: number, sizeAverage?: boolean, squeeze?: boolean);
}
/** `Sum` with `sizeAverage`. A mean of integers is truncated toward zero. */
export declare class Mean extends Layer<Reduction> {
    constructor(dimension?: number, nInputDims?: number, squeeze?: boolean);
}
export {};
