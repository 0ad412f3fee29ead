// @ts-check
// The benchmark inside a browser. It posts each workload's result as it comes, and then reports that it is done.
import { report } from '../tests/browser/support/report.js';
import { loadContestant } from './contestants/index.js';
import { expectedAnswer } from './contestants/loop.js';
import { race } from './race.js';
import { makeJob } from './workload.js';

await report(async () => {
  /** @type {{contestants: string[], workloads: import('./workload.js').Workload[]}} */
  const order = await (await fetch('order.json')).json();
  if (!crossOriginIsolated) throw new Error('the page is not isolated, so its clock is too coarse');
  const contestants = [];
  for (const name of order.contestants) contestants.push(await loadContestant(name));
  for (const workload of order.workloads) {
    const job = makeJob(workload);
    const progress = await race(job, expectedAnswer(job), contestants);
    await fetch('/report', { method: 'POST', body: JSON.stringify({ progress }) });
  }
});
