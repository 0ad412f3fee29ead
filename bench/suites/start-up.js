// @ts-check
// The figures that need a new process each: start-up, a first large call, and wasm memory.
import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { scriptOf } from '../builds.js';
import { roster } from '../contestants/index.js';
import { median } from '../race.js';

/**
 * @import {Timing} from '../race.js'
 * @import {Workload} from '../workload.js'
 * @import {Case, Order} from './index.js'
 */

const ROUNDS = { node: 31, browser: 31, firstCall: 3 };

/** What start-up/first-result.js and start-up/page.html must give. */
const FIRST_RESULT = [10, 14, 11, 15, 12, 16, 13, 17];

/** @type {(program: URL, ...args: string[]) => any} what it prints, as JSON */
function inNewProcess(program, ...args) {
  const stdio = /** @type {['ignore', 'pipe', 'inherit']} */ (['ignore', 'pipe', 'inherit']);
  return JSON.parse(execFileSync(process.execPath, [fileURLToPath(program), ...args], { encoding: 'utf8', stdio }));
}

/** @type {(probe: string, contestant: string, workload: Workload, order: Order) => number} */
const probe = (name, contestant, workload, { places }) =>
  inNewProcess(new URL('../start-up/probe.js', import.meta.url), JSON.stringify([name, contestant, workload, places]));

/** @type {(names: string[], rounds: number) => string[]} every other round is reversed */
const turnsOf = (names, rounds) =>
  Array.from({ length: rounds }, (_, round) => (round % 2 ? names.toReversed() : names)).flat();

/** @type {(turns: string[], times: number[]) => Timing[]} */
const timingsOf = (turns, times) =>
  [...new Set(turns)].map((contestant) => {
    const samples = times.filter((_, at) => turns[at] === contestant);
    return { contestant, lane: 'reused', how: '', milliseconds: median(samples), samples };
  });

/** @type {(order: Order, ...kinds: string[]) => string[]} */
const entered = ({ contestants }, ...kinds) => contestants.filter((name) => kinds.includes(roster[name].kind));

/** @type {(order: Order, builds: string[]) => import('../start-up/browsers.js').Turn[]} */
function turnsInNode({ places }, builds) {
  /** @param {string} build */
  const programOf = (build) => new URL('first-result.js', places[build]);
  const source = new URL('../start-up/first-result.js', import.meta.url);
  for (const build of new Set(builds)) copyFileSync(source, programOf(build));
  return builds.map((build) => inNewProcess(programOf(build)));
}

/** @type {(tiny: Workload) => Case} */
const startUp = (tiny) => ({
  name: 'start-up',
  portable: true,
  async race(order) {
    const builds = turnsOf(entered(order, 'build'), order.browser ? ROUNDS.browser : ROUNDS.node);
    const take = order.browser ? (await import('../start-up/browsers.js')).turnsInBrowser : turnsInNode;
    const turns = await take(order, builds);
    for (const { result } of turns) deepStrictEqual(result, FIRST_RESULT);
    const peers = order.browser ? [] : turnsOf(entered(order, 'library'), ROUNDS.firstCall);
    const times = [
      ...turns.map(({ milliseconds }) => milliseconds),
      ...peers.map((name) => probe('start-up', name, tiny, order)),
    ];
    return { timings: timingsOf([...builds, ...peers], times), problems: [] };
  },
});

/** @type {(workload: Workload) => Case} after the import, with a fresh result */
const firstCall = (workload) => ({
  name: `first-${workload.name}`,
  async race(order) {
    const turns = turnsOf(entered(order, 'build', 'loop'), ROUNDS.firstCall);
    const times = turns.map((name) => probe('first-call', name, workload, order));
    return { timings: timingsOf(turns, times), problems: [] };
  },
});

/** @type {Case} The memory is that after whichever needs more of a copy and a reduction of 256 MB. */
const footprint = {
  name: 'footprint',
  async race(order) {
    const huge = { name: 'huge', dtype: 'float32', shape: [64, 1024, 1024], values: 'zeros' };
    const steps = [{ permute: [0, 2, 1] }, { mean: [0] }];
    const memory = Math.max(...steps.map((step) => probe('memory', 'restride', { ...huge, steps: [step] }, order)));
    const script = gzipSync(readFileSync(scriptOf(order.places.restride)), { level: 9 }).length;
    return { timings: [], problems: [], figures: { 'script, KB': script / 1000, 'memory, MB': memory / 2 ** 20 } };
  },
};

/** @type {(tiny: Workload, large: Workload[]) => Case[]} */
export const startUpCases = (tiny, large) => [startUp(tiny), ...large.map(firstCall), footprint];
