// Moves runs of elements between typed arrays and the module's memory, for array_memory.cpp.
//
// A run goes by `set` between two arrays of one class, which the language defines to keep every bit. Runs too short to
// repay that call go a word at a time, as integers wherever a float would change a NaN.
// Nothing here throws or runs a user's code: C++ has checked every bound.
import { type ArrayKind, bufferOf, byteOffsetOf, kindOf, lengthOf, setInto, type TypedArray } from './typed-arrays.js';

/** The module's memory as one class of typed array. */
interface Heap {
  readonly whole: TypedArray;
  /** Recent parts of it. Results leave from the same few rows, and making a view costs as much as moving one. */
  readonly rows: (Row | undefined)[];
}

interface Row {
  readonly start: number;
  readonly length: number;
  readonly view: TypedArray;
}

const CACHED_ROWS = 509;
const SHORT_RUN_BYTES = 96;
const FEW_RUNS = 3;

/** Copies runs of 16 bytes in pairs, as doubles, which takes half the steps. Returns how many came before any NaN. */
function copyDoubles(
  to: DataView,
  at: number,
  step: number,
  from: DataView,
  start: number,
  stride: number,
  count: number,
): number {
  let done = 0;
  for (; done < count - 1; done += 2, at += 2 * step, start += 2 * stride) {
    const a = from.getFloat64(start, true);
    const b = from.getFloat64(start + 8, true);
    const c = from.getFloat64(start + stride, true);
    const d = from.getFloat64(start + stride + 8, true);
    if (Number.isNaN(a) || Number.isNaN(b) || Number.isNaN(c) || Number.isNaN(d)) break;
    to.setFloat64(at, a, true);
    to.setFloat64(at + 8, b, true);
    to.setFloat64(at + step, c, true);
    to.setFloat64(at + step + 8, d, true);
  }
  return done;
}

/** Copies `count` runs of `bytes` each, a column of words at a time: a tight loop keeps many cache misses in flight. */
function copyWords(
  to: DataView,
  at: number,
  step: number,
  from: DataView,
  start: number,
  stride: number,
  count: number,
  bytes: number,
): void {
  if (bytes === 1) {
    for (; count > 0; count--, at += step, start += stride) to.setUint8(at, from.getUint8(start));
  } else if (bytes === 2) {
    for (; count > 0; count--, at += step, start += stride) to.setUint16(at, from.getUint16(start, true), true);
  } else if (bytes === 4) {
    for (; count > 0; count--, at += step, start += stride) to.setInt32(at, from.getInt32(start, true), true);
  } else if (bytes === 8) {
    for (; count > 0; count--, at += step, start += stride) {
      to.setInt32(at, from.getInt32(start, true), true);
      to.setInt32(at + 4, from.getInt32(start + 4, true), true);
    }
  } else if (bytes === 16) {
    const done = copyDoubles(to, at, step, from, start, stride, count);
    for (count -= done, at += done * step, start += done * stride; count > 0; count--, at += step, start += stride) {
      to.setInt32(at, from.getInt32(start, true), true);
      to.setInt32(at + 4, from.getInt32(start + 4, true), true);
      to.setInt32(at + 8, from.getInt32(start + 8, true), true);
      to.setInt32(at + 12, from.getInt32(start + 12, true), true);
    }
  } else {
    const word = bytes > 16 ? 16 : bytes > 8 ? 8 : bytes > 4 ? 4 : 2;
    for (let next = 0; next < bytes; next += word) {
      const i = Math.min(next, bytes - word);
      copyWords(to, at + i, step, from, start + i, stride, count, word);
    }
  }
}

/** Moves one word of each run in a list of offsets, again in a tight loop. `packed` is its place in the first. */
function pickWords(
  array: DataView,
  start: number,
  width: number,
  heap: DataView,
  list: number,
  count: number,
  packed: number,
  pitch: number,
  isByte: boolean,
  isRead: boolean,
): void {
  const end = list + 4 * count;
  if (isRead && !isByte) {
    for (; list < end; list += 4, packed += pitch) {
      heap.setInt32(packed, array.getInt32(start + heap.getInt32(list, true) * width, true), true);
    }
  }
  for (; list < end; list += 4, packed += pitch) {
    const at = start + heap.getInt32(list, true) * width;
    if (isRead) heap.setUint8(packed, array.getUint8(at));
    else if (isByte) array.setUint8(at, heap.getUint8(packed));
    else array.setInt32(at, heap.getInt32(packed, true), true);
  }
}

export class Arrays {
  readonly #memory: ArrayBufferLike;
  readonly #bytes: DataView;
  readonly #heaps: (Heap | undefined)[] = [];
  #arrays: (TypedArray | undefined)[] = [];
  #buffers: (ArrayBufferLike | undefined)[] = [];
  #byteViews: (DataView | undefined)[] = [];
  #kinds: ArrayKind[] = [];
  #count = 0;

  constructor(memory: ArrayBufferLike) {
    this.#memory = memory;
    this.#bytes = new DataView(memory);
  }

  /** Gives the array a slot, until `release`: the next free one, or one that is taken over. */
  bind(array: TypedArray, kind: ArrayKind, slot = this.#count++): number {
    this.#arrays[slot] = array;
    this.#buffers[slot] = this.#byteViews[slot] = undefined;
    this.#kinds[slot] = kind;
    return slot;
  }

  release(): void {
    for (let slot = 0; slot < this.#count; slot++)
      this.#arrays[slot] = this.#buffers[slot] = this.#byteViews[slot] = undefined;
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
    const kind = kindOf([Uint8Array, Uint16Array, Uint32Array, Float64Array][Math.log2(width)]);
    try {
      return this.bind(new kind.Class(length), kind);
    } catch {
      return -1;
    }
  }

  read(slot: number, start: number, stride: number, count: number, length: number, to: number, pitch: number): void {
    const array = this.#arrays[slot] as TypedArray;
    const { Class, width } = this.#kinds[slot];
    const heap = this.#heapFor(slot).whole;
    if (count === 1 && length === lengthOf(array)) {
      setInto(heap, array, to / width);
    } else if (length * width < SHORT_RUN_BYTES && count > FEW_RUNS) {
      copyWords(this.#bytes, to, pitch, this.#bytesIn(slot), start * width, stride * width, count, length * width);
    } else {
      const buffer = this.bufferIn(slot);
      let from = byteOffsetOf(array) + start * width;
      for (let run = 0; run < count; run++, from += stride * width, to += pitch) {
        setInto(heap, new Class(buffer, from, length), to / width);
      }
    }
  }

  write(slot: number, start: number, stride: number, count: number, length: number, from: number, pitch: number): void {
    const { Class, width } = this.#kinds[slot];
    if (length * width < SHORT_RUN_BYTES && count > FEW_RUNS) {
      copyWords(this.#bytesIn(slot), start * width, stride * width, this.#bytes, from, pitch, count, length * width);
      return;
    }
    const array = this.#arrays[slot] as TypedArray;
    const { rows } = this.#heapFor(slot);
    for (let run = 0; run < count; run++, start += stride, from += pitch) {
      let row = rows[from % CACHED_ROWS];
      if (row?.start !== from || row.length !== length) {
        row = rows[from % CACHED_ROWS] = { start: from, length, view: new Class(this.#memory, from, length) };
      }
      setInto(array, row.view, start);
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
    if (length * width < SHORT_RUN_BYTES && count > FEW_RUNS) {
      const [to, from] = [this.#bytesIn(slot), this.#bytesIn(source)];
      copyWords(
        to,
        start * width,
        stride * width,
        from,
        sourceStart * width,
        sourceStride * width,
        count,
        length * width,
      );
      return;
    }
    const buffer = this.bufferIn(source);
    let from = byteOffsetOf(this.#arrays[source]) + sourceStart * width;
    for (let run = 0; run < count; run++, start += stride, from += sourceStride * width) {
      setInto(array, new Class(buffer, from, length), start);
    }
  }

  /** Moves the runs that begin at `start` plus each of a list of int32, to or from where they lie end to end. */
  pick(slot: number, start: number, list: number, count: number, length: number, packed: number, isRead: number): void {
    const { width } = this.#kinds[slot];
    const bytes = length * width;
    const heap = this.#bytes;
    if (bytes < SHORT_RUN_BYTES) {
      for (let at = 0; at < bytes; ) {
        const isByte = at + 4 > bytes;
        pickWords(
          this.#bytesIn(slot),
          start * width + at,
          width,
          heap,
          list,
          count,
          packed + at,
          bytes,
          isByte,
          isRead !== 0,
        );
        at += isByte ? 1 : 4;
      }
      return;
    }
    for (const end = list + 4 * count; list < end; list += 4, packed += bytes) {
      this[isRead ? 'read' : 'write'](slot, start + heap.getInt32(list, true), 0, 1, length, packed, 0);
    }
  }

  #heapFor(slot: number): Heap {
    const { Class, index } = this.#kinds[slot];
    this.#heaps[index] ??= { whole: new Class(this.#memory), rows: new Array(CACHED_ROWS) };
    return this.#heaps[index];
  }

  #bytesIn(slot: number): DataView {
    const array = this.#arrays[slot];
    const { width } = this.#kinds[slot];
    this.#byteViews[slot] ??= new DataView(this.bufferIn(slot), byteOffsetOf(array), lengthOf(array) * width);
    return this.#byteViews[slot];
  }
}
