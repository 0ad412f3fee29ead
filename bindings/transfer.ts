// Moves runs of elements between typed arrays and the module's memory, for array_memory.cpp.
//
// A run goes by `set` between two arrays of one class, which the language defines to keep every bit. Runs too short to
// repay that call go element by element, through unsigned integers, since a float would change a NaN.
// Nothing here throws or runs a user's code: C++ has checked every bound.
import { type ArrayClass, bufferOf, byteOffsetOf, lengthOf, setInto, type TypedArray } from './typed-arrays.js';

type Words = Uint8Array | Uint16Array | Uint32Array;

/** A class of typed array, with what moving its elements needs. */
export interface ArrayKind {
  readonly Class: ArrayClass;
  readonly width: number;
  /** The module's memory, as that class. */
  readonly heap: TypedArray;
}

const SHORT_RUN = 24;

const wordClasses = { 1: Uint8Array, 2: Uint16Array, 4: Uint32Array } as Record<number, ArrayClass>;

/** Copies `count` runs of `length` words. */
function copyWords(
  to: Words,
  at: number,
  step: number,
  from: Words,
  start: number,
  stride: number,
  count: number,
  length: number,
): void {
  if (length === 1) {
    for (let run = 0; run < count; run++, at += step, start += stride) to[at] = from[start];
    return;
  }
  for (let run = 0; run < count; run++, at += step, start += stride) {
    for (let i = 0; i < length; i++) to[at + i] = from[start + i];
  }
}

export class Arrays {
  #memory!: ArrayBufferLike;
  #wordKinds: Record<number, ArrayKind> = {};
  #arrays: (TypedArray | undefined)[] = [];
  #buffers: (ArrayBufferLike | undefined)[] = [];
  #kinds: ArrayKind[] = [];
  #count = 0;

  attach(memory: ArrayBufferLike): void {
    this.#memory = memory;
    for (const Class of [Uint8Array, Uint16Array, Uint32Array, Float64Array] as ArrayClass[]) {
      this.#wordKinds[Class.BYTES_PER_ELEMENT] = this.kindOf(Class);
    }
  }

  kindOf(Class: ArrayClass): ArrayKind {
    return { Class, width: Class.BYTES_PER_ELEMENT, heap: new Class(this.#memory) };
  }

  /** Gives the array a slot, until `release`. */
  bind(array: TypedArray, kind: ArrayKind): number {
    this.#arrays[this.#count] = array;
    this.#buffers[this.#count] = undefined;
    this.#kinds[this.#count] = kind;
    return this.#count++;
  }

  release(): void {
    for (let slot = 0; slot < this.#count; slot++) this.#arrays[slot] = this.#buffers[slot] = undefined;
    this.#count = 0;
  }

  /** Asking an array for its buffer costs as much as moving a kilobyte, so that is done once. */
  bufferIn(slot: number): ArrayBufferLike {
    this.#buffers[slot] ??= bufferOf(this.#arrays[slot]);
    return this.#buffers[slot];
  }

  /** The first slot whose array lies over `buffer`. */
  firstSlotOver(buffer: ArrayBufferLike): number {
    let slot = 0;
    while (this.bufferIn(slot) !== buffer) slot++;
    return slot;
  }

  /** Binds a temporary, or returns -1 if there is no memory for it. */
  allocate(width: number, length: number): number {
    const kind = this.#wordKinds[width];
    try {
      return this.bind(new kind.Class(length), kind);
    } catch {
      return -1;
    }
  }

  read(slot: number, start: number, stride: number, count: number, length: number, to: number, pitch: number): void {
    const array = this.#arrays[slot] as TypedArray;
    const { Class, width, heap } = this.#kinds[slot];
    if (count === 1 && length === lengthOf(array)) {
      setInto(heap, array, to / width);
    } else if (length < SHORT_RUN && count > 1) {
      this.#moveWords(slot, start, stride, count, length, to, pitch, true);
    } else {
      const buffer = this.bufferIn(slot);
      let from = byteOffsetOf(array) + start * width;
      for (let run = 0; run < count; run++, from += stride * width, to += pitch) {
        setInto(heap, new Class(buffer, from, length), to / width);
      }
    }
  }

  write(slot: number, start: number, stride: number, count: number, length: number, from: number, pitch: number): void {
    if (length < SHORT_RUN && count > 1) {
      this.#moveWords(slot, start, stride, count, length, from, pitch, false);
      return;
    }
    const array = this.#arrays[slot] as TypedArray;
    const { Class } = this.#kinds[slot];
    for (let run = 0; run < count; run++, start += stride, from += pitch) {
      setInto(array, new Class(this.#memory, from, length), start);
    }
  }

  copy(
    slot: number,
    start: number,
    stride: number,
    count: number,
    length: number,
    source: number,
    sourceStart: number,
    sourceStride: number,
  ): void {
    const array = this.#arrays[slot] as TypedArray;
    const { Class, width } = this.#kinds[slot];
    const buffer = this.bufferIn(source);
    let from = byteOffsetOf(this.#arrays[source]) + sourceStart * width;
    for (let run = 0; run < count; run++, start += stride, from += sourceStride * width) {
      setInto(array, new Class(buffer, from, length), start);
    }
  }

  #moveWords(
    slot: number,
    start: number,
    stride: number,
    count: number,
    length: number,
    place: number,
    pitch: number,
    reads: boolean,
  ): void {
    const array = this.#arrays[slot];
    const { width } = this.#kinds[slot];
    const size = Math.min(width, 4);
    const scale = width / size;
    const reach = (count - 1) * stride;
    const first = start + Math.min(reach, 0);
    const span = (Math.abs(reach) + length) * scale;
    const words = new wordClasses[size](this.bufferIn(slot), byteOffsetOf(array) + first * width, span) as Words;
    const heap = this.#wordKinds[size].heap as Words;
    const at = (start - first) * scale;
    if (reads) copyWords(heap, place / size, pitch / size, words, at, stride * scale, count, length * scale);
    else copyWords(words, at, stride * scale, heap, place / size, pitch / size, count, length * scale);
  }
}
