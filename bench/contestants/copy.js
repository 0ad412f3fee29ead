// @ts-check
// The yardstick: one `set`, which reads and writes as many bytes in all as the job must.
import { trafficOf } from '../workload.js';

/** @satisfies {import('../race.js').Lanes} */
export const lanes = {
  reused(job) {
    const [from, to] = [1, 2].map((byte) => new Uint8Array(Math.ceil(trafficOf(job) / 2)).fill(byte));
    return [{ run: () => to.set(from) }];
  },
};
