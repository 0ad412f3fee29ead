// @ts-check
// The plain JavaScript for a job: the one in loops.js, or for a case of the sweep, generated nested loops.
import { loops } from '../loops.js';
import { nestedLoop } from '../nested-loop.js';
import { usedOutput } from '../race.js';
import { allocate } from '../workload.js';

/** @import {Data, Job, Numbers} from '../workload.js' */

/** @type {(job: Job) => (out: Data) => Data} */
function loopFor(job) {
  const loop = loops[job.name] ?? nestedLoop(job);
  const { shape } = job.gradient ? job.output : job.input;
  return (out) => {
    loop(job.data, /** @type {Numbers} */ (out), shape);
    return out;
  };
}

/** @type {(job: Job) => Data} the answer that every contestant must give */
export const expectedAnswer = (job) => loopFor(job)(allocate(job.output));

/** @satisfies {import('../race.js').Lanes} */
export const lanes = {
  reused(job) {
    const [loop, out] = [loopFor(job), usedOutput(job)];
    return [{ run: () => loop(out) }];
  },
  fresh(job) {
    const loop = loopFor(job);
    return [{ run: () => loop(allocate(job.output)) }];
  },
};
