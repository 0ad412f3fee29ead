// @ts-check
// Each call wraps the typed array and builds its views anew, as a user's would.
import { tensor, vjp, zeros } from 'restride';
import { usedOutput } from '../race.js';

/**
 * @typedef {(t: Tensor) => Tensor} Call
 * @import {Tensor} from 'restride'
 * @import {Lanes, Way} from '../race.js'
 * @import {Data, Job, Step} from '../workload.js'
 */

/** @type {(step: Step, out?: Data) => Call} */
function callFor(step, out) {
  switch (step.op) {
    case 'slice':
      return (t) => t.slice(step.text);
    case 'permute':
      return (t) => t.permute(step.axes);
    case 'reshape':
      return (t) => t.reshape(step.to);
    case 'cast':
      return (t) => t.cast(step.dtype, { scale: step.scale, out });
    case 'reduce': {
      const { reduction, axes } = step;
      return reduction === 'argmax' ? (t) => t.argmax(axes[0], { out }) : (t) => t[reduction](axes, { out });
    }
    default:
      throw new TypeError(`restride is not raced on ${step.op}`);
  }
}

/** @type {(steps: Step[], out?: Data) => Call} */
function chainOf(steps, out) {
  const calls = steps.map((step, at) => callFor(step, at === steps.length - 1 ? out : undefined));
  return calls.reduce((before, call) => (t) => call(before(t)));
}

/** @type {(job: Job, out?: Data) => Way} */
function wayFor({ steps, gradient, data, input, output }, out) {
  const { shape } = input;
  if (gradient) {
    const { pullback } = vjp(chainOf(steps), zeros(output.shape, output.dtype));
    return { run: () => pullback(tensor(data, shape), { out }).data() };
  }
  // A last reshape does not change the row-major elements.
  const needed = steps.at(-1)?.op === 'reshape' ? steps.slice(0, -1) : steps;
  const chain = chainOf(needed, out);
  const computes = needed.some(({ op }) => op === 'cast' || op === 'reduce');
  const destination = computes ? undefined : out;
  return { run: () => chain(tensor(data, shape)).data(destination) };
}

/** @satisfies {Lanes} */
export const lanes = {
  reused: (job) => [wayFor(job, usedOutput(job))],
  fresh: (job) => [wayFor(job)],
};
