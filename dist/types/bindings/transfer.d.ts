import { type ArrayClass, type TypedArray } from './typed-arrays.js';
/** A class of typed array, with what moving its elements needs. */
export interface ArrayKind {
    readonly Class: ArrayClass;
    readonly width: number;
    /** The module's memory, as that class. */
    readonly heap: TypedArray;
    /** Recent parts of it. Results leave from the same few rows, and making a view costs as much as moving one. */
    readonly rows: (Row | undefined)[];
}
interface Row {
    readonly start: number;
    readonly length: number;
    readonly view: TypedArray;
}
export declare class Arrays {
    #private;
    attach(memory: ArrayBufferLike): void;
    kindOf(Class: ArrayClass): ArrayKind;
    /** Gives the array a slot, until `release`. */
    bind(array: TypedArray, kind: ArrayKind): number;
    release(): void;
    /** Asking an array for its buffer costs as much as moving a kilobyte, so that is done once. */
    bufferIn(slot: number): ArrayBufferLike;
    /** The first slot whose array lies over `buffer`. */
    firstSlotOver(buffer: ArrayBufferLike): number;
    /** Binds a temporary, or returns -1 if there is no memory for it. */
    allocate(width: number, length: number): number;
    read(slot: number, start: number, stride: number, count: number, length: number, to: number, pitch: number): void;
    write(slot: number, start: number, stride: number, count: number, length: number, from: number, pitch: number): void;
    copy(slot: number, start: number, stride: number, count: number, length: number, source: number, sourceStart: number, sourceStride: number): void;
}
export {};
