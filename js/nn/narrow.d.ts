import { Layer } from './layer.js';
/**
 * Takes `length` elements of one dim from position `offset`. A negative `dimension` counts from the last, and a
 * negative `length` says where to stop: -1 runs through the last element.
 */
export declare class Narrow extends Layer<{
    dimension: number;
    offset: number;
    length: number;
}> {
    constructor(dimension: number, offset: number, length?: number);
}
