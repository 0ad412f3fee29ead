import { type DTypeInfo } from './dtypes.js';
import { type Layout, type Value } from './value.js';
/** `mayAlias` says whether a tensor that will be written could share memory with another. */
export declare function exchange<T>(mayAlias: boolean, work: () => T): T;
/** Throws the error that a method replied with, if it did. */
export declare function check(call: string, status: number): void;
export declare function sendNumber(number: number | boolean | undefined): void;
export declare function sendList(list: readonly number[] | undefined): void;
export declare function sendLayout(layout: Layout): void;
export declare function sendText(string: string): void;
export declare function sendTensor(value: Value | undefined): void;
export declare const repliedNumber: () => number;
export declare const repliedList: () => number[];
export declare const repliedLayout: () => Layout;
/** What follows the layout of a result. */
export declare const repliedDType: () => DTypeInfo;
/** For tests that look for leaks. */
export declare const memoryUse: () => {
    total: number;
    heap: number;
    stack: number;
};
