// @ts-check
// Random layouts, to find the kinds on which restride is slow. A case depends on its seed alone.
import { expectedAnswer } from './contestants/loop.js';
import { alternate, qualify, race } from './race.js';
import { arrayClasses, makeJob, reductions, seededRandom, shuffledIndices } from './workload.js';

/**
 * @typedef {Result & {seed: number, code: string}} SweepResult
 * @typedef {{name: string, sizes: (Result & {elements: number})[]}} SizeResult
 * @import {Contestant, Result} from './race.js'
 * @import {DType, Workload, WrittenStep} from './workload.js'
 */

/** @type {DType[][]} by element width, so that each width is drawn equally often */
const DTYPES = [['uint8', 'uint8', 'int8'], ['int16', 'uint16'], ['float32', 'float32', 'int32'], ['float64']];
const KINDS = [
  'slice',
  'slice',
  'permute',
  'permute',
  'reduce',
  'reduce',
  'slice permute',
  'slice reduce',
  'permute reduce',
];
const MEGABYTES = { least: 3, most: 8 };

class Dice {
  /** @param {number} seed */
  constructor(seed) {
    this.fraction = seededRandom(seed);
  }

  /** @type {(least: number, most: number) => number} */
  between(least, most) {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  /** @type {<T>(choices: readonly T[]) => T} */
  pick(choices) {
    return choices[this.between(0, choices.length - 1)];
  }

  /** @type {(rank: number) => number[]} */
  shuffledAxes(rank) {
    return shuffledIndices(rank, this.fraction);
  }
}

/** @type {(dice: Dice, elements: number) => number[]} some axes of 2 to 4, like channels; the others share the rest */
function drawShape(dice, elements) {
  const rank = dice.between(2, 6);
  const [last, ...others] = dice.shuffledAxes(rank);
  const shape = new Array(rank);
  let left = elements;
  for (const [drawn, axis] of others.entries()) {
    const share = (0.6 + 0.8 * dice.fraction()) / (rank - drawn);
    const narrow = dice.fraction() < (axis === rank - 1 ? 0.45 : 0.2);
    shape[axis] = narrow ? dice.between(2, 4) : Math.max(2, Math.round(left ** share));
    left /= shape[axis];
  }
  shape[last] = Math.max(2, Math.round(left));
  return shape;
}

/** @type {(dice: Dice, shape: number[]) => WrittenStep} up to three axes cropped, reversed or stepped */
function drawSlice(dice, shape) {
  const cut = dice.shuffledAxes(shape.length).slice(0, dice.between(1, 3));
  // A cut of the first axis alone can leave one run, which is no work at all.
  if (Math.max(...cut) === 0) cut.push(shape.length - 1);
  const items = shape.map((length, axis) => {
    if (!cut.includes(axis)) return ':';
    if (length === 2) return '::-1';
    const start = dice.between(0, Math.floor(length / 5));
    const stop = length - dice.between(1, Math.ceil(length / 5));
    const steps = length > 6 ? ['::2', '1::3', '::-2', `${stop}:${start}:-1`] : ['::2'];
    return dice.pick([`${start}:${stop}`, `${start}:${stop}`, '::-1', ...steps]);
  });
  return { slice: items.join(', ') };
}

/** @type {(dice: Dice, shape: number[]) => WrittenStep} */
function drawPermute(dice, { length: rank }) {
  const axes = dice.shuffledAxes(rank);
  return { permute: axes.every((axis, at) => axis === at) ? axes.reverse() : axes };
}

/** @type {(dice: Dice, shape: number[]) => WrittenStep} */
function drawReduction(dice, { length: rank }) {
  const reduction = dice.pick(['mean', 'mean', ...reductions]);
  const count = reduction === 'argmax' ? 1 : Math.min(dice.between(1, rank), dice.between(1, rank));
  return { [reduction]: dice.shuffledAxes(rank).slice(0, count).sort() };
}

/** @type {Record<string, (dice: Dice, shape: number[]) => WrittenStep>} */
const DRAW = { slice: drawSlice, permute: drawPermute, reduce: drawReduction };

/** @type {(seed: number) => Workload} */
export function drawWorkload(seed) {
  const dice = new Dice(seed);
  const dtype = dice.pick(dice.pick(DTYPES));
  const bytes = dice.between(MEGABYTES.least * 2 ** 20, MEGABYTES.most * 2 ** 20);
  const shape = drawShape(dice, bytes / arrayClasses[dtype].BYTES_PER_ELEMENT);
  const kind = dice.pick(KINDS).split(' ');
  return { name: `seed ${seed}`, dtype, shape, steps: kind.map((op) => DRAW[op](dice, shape)) };
}

/** @type {(workload: Workload) => string} the case as the restride calls that it makes */
export function codeOf({ dtype, shape, steps }) {
  const calls = steps.flatMap(Object.entries).map(([op, argument]) => {
    if (op === 'slice') return `.slice('${argument}')`;
    return op === 'argmax' ? `.argmax(${argument})` : `.${op}([${argument.join(', ')}])`;
  });
  return `zeros([${shape.join(', ')}], '${dtype}')${calls.join('')}`;
}

/** @type {(contestant: Contestant) => Contestant} */
const reusing = (contestant) => ({ ...contestant, lanes: { reused: contestant.lanes.reused } });

/** @type {(seed: number, contestants: Contestant[]) => Promise<SweepResult>} */
export async function sweepCase(seed, contestants) {
  const workload = drawWorkload(seed);
  const job = makeJob(workload);
  return { ...(await race(job, expectedAnswer(job), contestants.map(reusing))), seed, code: codeOf(workload) };
}

export const SIDES = [1023, 1024, 1025];

/** @type {{name: string, dtype: DType, step: WrittenStep}[]} */
export const squareJobs = [
  ...DTYPES.map(([dtype]) => ({ name: `${dtype} transpose`, dtype, step: { permute: [1, 0] } })),
  { name: 'float32 mirror', dtype: 'float32', step: { slice: ':, ::-1' } },
  { name: 'float32 mean of columns', dtype: 'float32', step: { mean: [0] } },
  { name: 'float32 mean of rows', dtype: 'float32', step: { mean: [1] } },
];

/**
 * One job on squares of each of SIDES, which take turns as contestants do.
 * @type {(squareJob: (typeof squareJobs)[number], contestant: Contestant) => Promise<SizeResult>}
 */
export async function compareSides({ name, dtype, step }, contestant) {
  const entries = [];
  for (const side of SIDES) {
    const job = makeJob({ name: `${name} ${side}`, dtype, shape: [side, side], steps: [step] });
    entries.push({ side, ...(await qualify(job, expectedAnswer(job), [reusing(contestant)])) });
  }
  const timings = await alternate(entries.flatMap(({ runners }) => runners));
  const sizes = entries.map(({ side, runners, problems }) => {
    return { name: `${name} ${side}`, elements: side * side, timings: timings.splice(0, runners.length), problems };
  });
  return { name, sizes };
}
