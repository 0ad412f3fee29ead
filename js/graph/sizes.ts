// Keeps a few bytes of file from asking for all memory.
import type { DType, Tensor } from '../core.js';

/** Protobuf's limit for a whole file. */
const mostBytes = 2 ** 31;
/** A result this many times the size of the file and the feeds is out of proportion to them. */
const proportion = 16;

export const widthOf = (dtype: DType) => (dtype === 'bool' ? 1 : Number(dtype.replace(/\D/g, '')) / 8);

export const bytesIn = (t: Tensor) => t.size * widthOf(t.dtype);

export function sizeOf(shape: readonly number[]): number {
  return shape.includes(0) ? 0 : shape.reduce((size, length) => size * length, 1);
}

/** For an op that gives more than it is given, before it allocates. */
export function checkSize(dtype: DType, size: number): void {
  if (size * widthOf(dtype) > mostBytes) {
    throw new RangeError(`it would make ${size} elements of ${dtype}, but the limit in a graph is ${mostBytes} bytes`);
  }
}

/** Gives a check for each result of one run, since many results that are each within the limit add up. */
export function budgetFor(givenBytes: number): (result: Tensor) => Tensor {
  let spent = 0;
  return (result) => {
    const bytes = bytesIn(result);
    if (bytes > proportion * givenBytes) spent += bytes;
    if (spent <= mostBytes) return result;
    const what = 'the results that are far larger than the file and the feeds';
    throw new RangeError(`${what} add up to ${spent} bytes, but the limit in a graph is ${mostBytes}`);
  };
}
