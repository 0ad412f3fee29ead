// The Race: hands the benchmark's workloads to a worker one at a time, and charts what comes back.
import { sizeOf } from '../../../bench/workload.js';
import workloads from '../../../bench/workloads.json';
import { byId, setText } from '../dom.js';
import { comparison } from '../format.js';
import type { View } from '../main.js';
import { Lane } from './lane.js';
import type { Outcome } from './worker.js';

const startButton = byId('race-start');
const progress = byId<HTMLProgressElement>('race-progress');
const lanes = workloads.map((workload) => new Lane(workload));

/** A smaller job times the cost of a call, not of moving data. It is charted, but left out of the mean. */
const LARGE = 1000;

let worker: Worker | undefined;
let finished = 0;

function summary(): string {
  const logs = lanes.flatMap(({ speedup, workload }) =>
    speedup && sizeOf(workload.shape) >= LARGE ? [Math.log(speedup)] : [],
  );
  if (logs.length === 0) return `${lanes.length} jobs are ready. They take about ten seconds.`;
  const mean = Math.exp(logs.reduce((sum, log) => sum + log) / logs.length);
  const jobs = logs.length === 1 ? 'one large job' : `${logs.length} large jobs`;
  return `Over ${jobs}, restride is ${comparison(mean)} (geometric mean).`;
}

function stop(): void {
  worker?.terminate();
  worker = undefined;
  startButton.textContent = finished ? 'Race again' : 'Start the race';
  setText(byId('race-status'), summary());
}

function fail(reason: string): void {
  setText(byId('race-error'), `The race stopped at “${lanes[finished].workload.job}”: ${reason}`);
  stop();
}

function runNext(): void {
  progress.value = finished;
  const lane = lanes[finished];
  if (lane) {
    setText(byId('race-status'), `Job ${finished + 1} of ${lanes.length}: ${lane.workload.job}…`);
    worker?.postMessage(lane.workload);
  } else {
    stop();
  }
}

function record({ data: outcome }: MessageEvent<Outcome>): void {
  if ('error' in outcome) {
    fail(outcome.error);
    return;
  }
  lanes[finished++].show(outcome);
  runNext();
}

function start(): void {
  finished = 0;
  for (const lane of lanes) lane.clear();
  setText(byId('race-error'), '');
  startButton.textContent = 'Stop';
  worker = new Worker('race-worker.js', { type: 'module' });
  worker.onmessage = record;
  worker.onerror = (event) => fail(event.message ?? 'the worker did not load');
  runNext();
}

progress.max = lanes.length;
byId('lanes').append(...lanes.map((lane) => lane.node));
startButton.onclick = () => (worker ? stop() : start());
setText(byId('race-status'), summary());

// A race that went on unseen would spoil the Picture's times, and they would spoil its own.
export const view: View = { leave: stop };
