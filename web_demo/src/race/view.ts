// The Race: hands the benchmark's workloads to a worker one at a time, and charts what comes back.
import workloads from '../../../bench/workloads.json';
import { byId, setText } from '../dom.js';
import { comparison } from '../format.js';
import type { View } from '../main.js';
import { Lane } from './lane.js';
import type { Outcome } from './worker.js';

const startButton = byId('race-start');
const progress = byId<HTMLProgressElement>('race-progress');
const lanes = workloads.map((workload) => new Lane(workload));

let worker: Worker | undefined;
/** The loop's time over restride's, for each lane that has finished. */
let speedups: number[] = [];

function summary(): string {
  if (speedups.length === 0) return `${lanes.length} jobs are ready. They take about ten seconds.`;
  const mean = Math.exp(speedups.reduce((sum, speedup) => sum + Math.log(speedup), 0) / speedups.length);
  const jobs = speedups.length < lanes.length ? `${speedups.length} of ${lanes.length}` : `all ${lanes.length}`;
  return `Over ${jobs} jobs, restride is ${comparison(mean)} (geometric mean).`;
}

function stop(): void {
  worker?.terminate();
  worker = undefined;
  startButton.textContent = speedups.length ? 'Race again' : 'Start the race';
  setText(byId('race-status'), summary());
}

function fail(reason: string): void {
  setText(byId('race-error'), `The race stopped at “${lanes[speedups.length].workload.job}”: ${reason}`);
  stop();
}

function runNext(): void {
  progress.value = speedups.length;
  const lane = lanes[speedups.length];
  if (lane) {
    setText(byId('race-status'), `Job ${speedups.length + 1} of ${lanes.length}: ${lane.workload.job}…`);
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
  lanes[speedups.length].show(outcome);
  speedups.push(outcome.loop / outcome.restride);
  runNext();
}

function start(): void {
  speedups = [];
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
