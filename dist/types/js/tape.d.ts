import type { DTypeInfo } from './dtypes.js';
import type { Op } from './ops.js';
import { type Layout, type Value } from './value.js';
export interface Edge {
    readonly op: Op;
    readonly input: Node;
}
export interface Node {
    readonly tape: Tape;
    /** Greater than that of every node that it was made from. */
    readonly order: number;
    readonly dtype: DTypeInfo;
    readonly shape: number[];
    /** One for each traced input, and none if this is an input of the function. */
    readonly edges: readonly Edge[];
}
export declare class Tape {
    #private;
    readonly isDry: boolean;
    /** On a dry tape, ops only work out their shapes. */
    constructor(isDry: boolean);
    get isOpen(): boolean;
    add(dtype: DTypeInfo, layout: Layout, edges: readonly Edge[]): Node;
    /** The value, as an input of the traced function. */
    watch(x: Value): Value;
    /** Runs `work` with this as the only tape that records. */
    record<T>(work: () => T): T;
}
/** The value's node, if it is on the tape that is recording. */
export declare const recordedNode: ({ node }: Value) => Node | undefined;
/** The node for what `op` makes of `x`, if that needs one. */
export declare function nodeAfter(op: Op, x: Value, dtype: DTypeInfo, layout: Layout): Node | undefined;
/** Refuses to write to a traced value. */
export declare function checkUntraced(call: string, what: string, { node }: Value): void;
export declare const isRecording: () => boolean;
