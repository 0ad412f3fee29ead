// @ts-check
// The figures that need a new process each: a first call, start-up, and wasm memory.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { median } from './race.js';

/** @import {Workload} from './workload.js' */

const PROBE = fileURLToPath(new URL('probe.js', import.meta.url));

/** @type {(probe: string, contestant: string, workload: Workload) => number} */
function probeOnce(probe, contestant, workload) {
  const args = [PROBE, probe, contestant, JSON.stringify(workload)];
  return Number(execFileSync(process.execPath, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }));
}

/** @type {(probe: string, contestants: string[], workload: Workload, processes: number) => Record<string, number>} */
function medians(probe, contestants, workload, processes) {
  const rounds = Array.from({ length: processes }, () => contestants.map((name) => probeOnce(probe, name, workload)));
  return Object.fromEntries(contestants.map((name, at) => [name, median(rounds.map((round) => round[at]))]));
}

/** @type {(contestants: string[], workload: Workload) => Record<string, number>} ms, fresh result, after the import */
export const firstCall = (contestants, workload) => medians('first-call', contestants, workload, 3);

/** @type {(contestants: string[], workload: Workload) => Record<string, number>} ms from the import to its result */
export const startUp = (contestants, workload) => medians('start-up', contestants, workload, 7);

/** The bytes of restride's wasm memory, after whichever needs more of a copy and a reduction of 256 MB. */
export function wasmMemory() {
  const tensor = { name: 'huge', dtype: 'float32', shape: [64, 1024, 1024] };
  const steps = [{ permute: [0, 2, 1] }, { mean: [0] }];
  return Math.max(...steps.map((step) => probeOnce('memory', 'restride', { ...tensor, steps: [step] })));
}
