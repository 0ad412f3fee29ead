// Races each workload that the page sends, off the page's thread, and answers with an Outcome.
import { lanes } from '../../../bench/contestants/restride.js';
import { loops } from '../../../bench/loops.js';
import { checkAnswer, usedOutput } from '../../../bench/race.js';
import { makeJob, type Numbers, type Workload } from '../../../bench/workload.js';
import { messageOf } from '../format.js';
import { medianTimes, type Times, timePerCall } from '../timing.js';

export type Outcome = Times | { error: string };

const ROUNDS = 5;
const SAMPLE_MILLISECONDS = 20;
/** The loops add in float64, and the library is right to 1e-6. */
const TOLERANCE = 2e-6;

function race(workload: Workload): Times {
  const job = makeJob(workload);
  const [{ run: withRestride }] = lanes.reused(job);
  const out = usedOutput(job) as Numbers;
  const loop = loops[workload.name];
  const withLoop = () => loop(job.data, out, workload.shape);
  withLoop();
  checkAnswer(withRestride(), out, TOLERANCE);

  const round = () => ({
    restride: timePerCall(withRestride, SAMPLE_MILLISECONDS),
    loop: timePerCall(withLoop, SAMPLE_MILLISECONDS),
  });
  round(); // For the JIT.
  return medianTimes(Array.from({ length: ROUNDS }, round));
}

self.onmessage = ({ data }: MessageEvent<Workload>) => {
  try {
    postMessage(race(data));
  } catch (error) {
    postMessage({ error: messageOf(error) });
  }
};
