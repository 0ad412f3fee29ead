// Runs a plan's steps, and keeps a few bytes of file from taking all memory: fifty nodes that each join a value to itself
// would. Results that are out of proportion to the file and the feeds share one budget. A first pass puts a stand-in in
// the place of each, so that a graph is refused before any is allocated. Most graphs have none, and need no second pass.
import { type Tensor, zeros } from '../core.js';
import { within } from './errors.js';
import type { Pending } from './model.js';
import type { Plan } from './plan.js';
import { mostBytes, widthOf } from './sizes.js';

const proportion = 16;
const smallBytes = 2 ** 20;

const bytesIn = ({ dtype, size }: Tensor | Pending) => size * widthOf(dtype);

export const computed = (result: Tensor | Pending): Tensor => ('compute' in result ? result.compute() : result);

class Rehearsal {
  hasStandIns = false;
  #spent = 0;
  readonly #freeBytes: number;

  constructor(givenBytes: number) {
    this.#freeBytes = Math.max(proportion * givenBytes, smallBytes);
  }

  get isOverBudget(): boolean {
    return this.#spent > mostBytes;
  }

  admit(result: Tensor | Pending): Tensor {
    if (bytesIn(result) <= this.#freeBytes) return computed(result);
    this.#spent += bytesIn(result);
    if (this.isOverBudget) {
      const what = 'the results that are far larger than the file and the feeds';
      throw new RangeError(`${what} add up to ${this.#spent} bytes, but the limit in a graph is ${mostBytes}`);
    }
    if (!('compute' in result)) return result;
    this.hasStandIns = true;
    return zeros([], result.dtype).broadcastTo(result.shape);
  }
}

function pass(call: string, plan: Plan, inputs: Tensor[], finish: typeof computed): Tensor[] {
  const values: (Tensor | undefined)[] = [...inputs];
  for (const { label, run, slot, reads, frees } of plan.steps) {
    values[slot] = within(call, label, () => finish(run(reads.map((read) => values[read] as Tensor))));
    for (const read of frees) values[read] = undefined;
  }
  return values as Tensor[];
}

/** The slots after the last step, which still hold the outputs. */
export function runPlan(call: string, plan: Plan, inputs: Tensor[]): Tensor[] {
  const rehearsal = new Rehearsal(inputs.reduce((bytes, t) => bytes + bytesIn(t), plan.fileBytes));
  try {
    const values = pass(call, plan, inputs, (result) => rehearsal.admit(result));
    if (!rehearsal.hasStandIns) return values;
  } catch (error) {
    // Any other error may come of a stand-in's zeros.
    if (rehearsal.isOverBudget || !rehearsal.hasStandIns) throw error;
  }
  return pass(call, plan, inputs, computed);
}
