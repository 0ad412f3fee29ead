import type { Tensor } from '../core.js';
import type { Pending } from './model.js';
/** The sizes of the values in one pass over a graph, where a view counts like a copy. */
export declare class Budget {
    #private;
    isExceeded: boolean;
    constructor(fileBytes: number, feeds: Tensor[]);
    get isInProportion(): boolean;
    hold(result: Tensor | Pending): void;
    release(value: Tensor): void;
}
