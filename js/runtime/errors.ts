// Errors from C++, with the details that let a layer say them again in its own terms.

export interface Fault {
  /** The message, without the call's name. */
  reason: string;
  axis?: number;
  value?: number;
  size?: number;
}

// In the order of src/restride/core/error.h.
const kinds = [TypeError, RangeError, SyntaxError];

const faults = new WeakMap<object, Fault>();

/** What C++ makes of Infinity, and of any other integer past 64 bits, as in bindings/message.cpp. */
const LARGEST = 2 ** 63 - 1024;

export function errorFrom(call: string, kind: number, fault: Fault): Error {
  fault.reason = fault.reason.replaceAll(`${BigInt(LARGEST)}`, 'Infinity');
  if (fault.value && Math.abs(fault.value) === LARGEST) fault.value *= Infinity;
  const error = new kinds[kind](`${call}: ${fault.reason}`);
  faults.set(error, fault);
  return error;
}

export const faultOf = (error: unknown): Fault | undefined => faults.get(error as object);
