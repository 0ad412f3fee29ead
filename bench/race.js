// @ts-check
// The method of every table: check each answer, keep each contestant's fastest way, take turns, report medians.
import { spellingsOf } from './spellings.js';
import { allocate, seededRandom, shuffledIndices } from './workload.js';

/**
 * A contestant runs in up to three lanes. `reused`: a typed array into one that exists. `fresh`: into a new one.
 * `resident`: input and result both stay in the library's own memory.
 * @typedef {'reused' | 'fresh' | 'resident'} Lane
 *
 * One way to do a job. `run` is what is timed; it gives the result, unless `answer` is there to do so.
 * @typedef {{how?: string, run: () => unknown, answer?: () => unknown, release?: () => unknown}} Way
 * @typedef {{[lane in Lane]?: (job: Job) => Way[] | Promise<Way[]>}} Lanes
 * @typedef {{name: string, lanes: Lanes, library?: boolean, unchecked?: boolean}} Contestant
 * @typedef {Way & {contestant: string, lane: Lane, awaited: boolean, estimate: number}} Runner
 * @typedef {{contestant: string, lane: Lane, how: string, milliseconds: number, samples: number[]}} Timing
 * @typedef {{contestant: string, problem: string}} Problem
 * @typedef {{name: string, timings: Timing[], problems: Problem[]}} Result
 * @import {Data, Job} from './workload.js'
 */

const ROUNDS = 15;
const FEWEST_TURNS = 3;
/** Milliseconds: the shortest batch of calls that is timed, and about what one runner may spend on all its turns. */
const SHORTEST_SAMPLE = 3;
const RUNNER_BUDGET = 400;
/** A call shorter than this is first made once untimed, since the runner before it has emptied the caches. */
const CACHE_BOUND = 25;
const WARM_UP = 40;

/** Libraries that add in float32, one element after another, are not right to more digits than these. */
const TOLERANCE = { library: 1e-3, other: 2e-6 };

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * Throws unless `actual` is a typed array like `expected`, within `tolerance` if both hold floats.
 * @type {(actual: unknown, expected: Data, tolerance: number) => void}
 */
export function checkAnswer(actual, expected, tolerance) {
  const { constructor: Expected, length } = expected;
  const data = /** @type {Data} */ (actual);
  if (!(actual instanceof Expected) || data.length !== length) {
    throw new Error(`gave ${data?.constructor.name}(${data?.length}), not ${Expected.name}(${length})`);
  }
  const allowed = expected instanceof Float32Array || expected instanceof Float64Array ? tolerance : 0;
  for (let i = 0; i < length; i++) {
    if (data[i] === expected[i]) continue;
    const wanted = Number(expected[i]);
    if (!(Math.abs(Number(data[i]) - wanted) < allowed * Math.max(1, Math.abs(wanted)))) {
      throw new Error(`gave ${data[i]} at index ${i}, not ${expected[i]}`);
    }
  }
}

/**
 * An array for a job's result, full of values that are no answer, so that an element left unwritten shows.
 * @param {Job} job
 */
export function usedOutput(job) {
  const out = allocate(job.output);
  new Uint8Array(out.buffer).fill(0x5a);
  return out;
}

/** @type {(runner: {run: () => unknown, awaited: boolean}, calls: number) => Promise<number>} milliseconds a call */
async function timeBatch({ run, awaited }, calls) {
  const start = performance.now();
  if (awaited) for (let call = 0; call < calls; call++) await run();
  else for (let call = 0; call < calls; call++) run();
  return (performance.now() - start) / calls;
}

/**
 * Runs a way until the JIT has had its chance, and estimates what a call takes.
 * @type {(way: Way, contestant: string, lane: Lane) => Promise<Runner>}
 */
export async function warmUp(way, contestant, lane) {
  const start = performance.now();
  const first = way.run();
  await first;
  const runner = { ...way, contestant, lane, awaited: first instanceof Promise, estimate: performance.now() - start };
  for (let calls = 1; performance.now() - start < WARM_UP; calls *= 2) {
    runner.estimate = Math.min(runner.estimate || Infinity, await timeBatch(runner, calls));
  }
  return runner;
}

/**
 * The fastest of a contestant's ways in one lane that gives the right answer.
 * @param {Contestant} contestant
 * @param {Lane} lane
 * @param {{job: Job, expected: Data, problems: Problem[]}} contest
 */
async function fastestWay({ name, lanes, library, unchecked }, lane, { job, expected, problems }) {
  const exact = job.steps.every(({ op }) => op !== 'reduce' && op !== 'cast');
  const tolerance = exact ? 0 : TOLERANCE[library ? 'library' : 'other'];
  /** @type {Runner | undefined} */
  let best;
  for (const spelling of library ? spellingsOf(job) : [{ how: '', job }]) {
    const wanted = spelling.job.output.dtype === job.output.dtype ? expected : new Int32Array(expected.buffer);
    for (const way of (await lanes[lane]?.(spelling.job)) ?? []) {
      const how = [spelling.how, way.how].filter(Boolean).join(', ');
      /** @type {Way | undefined} */
      let loser = way;
      try {
        if (!unchecked) checkAnswer(await (way.answer ?? way.run)(), wanted, tolerance);
        const runner = await warmUp({ ...way, how }, name, lane);
        if (!best || runner.estimate < best.estimate) [loser, best] = [best, runner];
      } catch (error) {
        problems.push({ contestant: name, problem: `${[lane, how].filter(Boolean).join(', ')}: ${error}` });
      }
      await loser?.release?.();
    }
  }
  return best;
}

/**
 * Every contestant's runners for a job. A way that throws, or differs from `expected`, is a problem and is not timed.
 * @type {(job: Job, expected: Data, contestants: Contestant[]) => Promise<{runners: Runner[], problems: Problem[]}>}
 */
export async function qualify(job, expected, contestants) {
  const runners = [];
  /** @type {Problem[]} */
  const problems = [];
  for (const contestant of contestants) {
    for (const lane of /** @type {Lane[]} */ (Object.keys(contestant.lanes))) {
      const runner = await fastestWay(contestant, lane, { job, expected, problems });
      if (runner) runners.push(runner);
    }
  }
  return { runners, problems };
}

/**
 * Times runners in rounds, each in another order, so that none always inherits the same runner's caches and garbage.
 * Slow ones sit out some rounds, evenly spread.
 * @type {(runners: Runner[]) => Promise<Timing[]>}
 */
export async function alternate(runners) {
  const entries = runners.map((runner) => {
    const calls = Math.ceil(SHORTEST_SAMPLE / runner.estimate);
    const turns = Math.min(ROUNDS, Math.max(FEWEST_TURNS, Math.floor(RUNNER_BUDGET / runner.estimate)));
    return { runner, calls, turns, samples: /** @type {number[]} */ ([]) };
  });
  const random = seededRandom(ROUNDS);
  for (let round = 0; round < ROUNDS; round++) {
    for (const place of shuffledIndices(entries.length, random)) {
      const { runner, calls, turns, samples } = entries[place];
      if (samples.length * ROUNDS > round * turns) continue;
      if (runner.estimate < CACHE_BOUND) await timeBatch(runner, 1);
      samples.push(await timeBatch(runner, calls));
    }
  }
  for (const runner of runners) await runner.release?.();
  return entries.map(({ runner: { contestant, lane, how = '' }, samples }) => {
    return { contestant, lane, how, milliseconds: median(samples), samples };
  });
}

/** @type {(job: Job, expected: Data, contestants: Contestant[]) => Promise<Result>} */
export async function race(job, expected, contestants) {
  const { runners, problems } = await qualify(job, expected, contestants);
  return { name: job.name, timings: await alternate(runners), problems };
}
