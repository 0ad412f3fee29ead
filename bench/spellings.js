// @ts-check
// Other ways to say a job, which someone who knows a library would try. Each library races in its fastest.
import { sizeOf } from './workload.js';

/**
 * @typedef {{how: string, job: Job}} Spelling
 * @import {Job, Step} from './workload.js'
 */

/** @type {(job: Job) => Step[]} the gradient of a crop or a mean, as forward steps */
function pullbackSteps({ name, steps: [step, ...more] }) {
  const { from, to, dtype } = step;
  if (more.length === 0 && step.op === 'slice' && step.ranges.every((range) => range.step === 1)) {
    /** @type {[number, number][]} */
    const widths = step.ranges.map(({ start, count }, axis) => [start, from[axis] - start - count]);
    return [{ op: 'pad', widths, from: to, to: from, dtype }];
  }
  if (more.length === 0 && step.op === 'reduce' && step.reduction === 'mean') {
    const kept = from.map((length, axis) => (step.axes.includes(axis) ? 1 : length));
    return [
      { op: 'cast', scale: sizeOf(to) / sizeOf(from), from: to, to, dtype },
      { op: 'reshape', from: to, to: kept, dtype },
      { op: 'broadcast', from: kept, to: from, dtype },
    ];
  }
  throw new TypeError(`${name}: the libraries are raced only on the gradient of one crop or one mean`);
}

/** @type {(job: Job) => Job | undefined} a permute before a reduction is needless if the kept axes stay in order */
function withoutPermute(job) {
  const [permute, reduce] = job.steps.slice(-2);
  if (permute.op !== 'permute' || reduce?.op !== 'reduce') return;
  const kept = permute.axes.filter((_, axis) => !reduce.axes.includes(axis));
  if (kept.some((axis, at) => axis < kept[at - 1])) return;
  const axes = reduce.axes.map((axis) => permute.axes[axis]).sort((a, b) => a - b);
  return { ...job, steps: [...job.steps.slice(0, -2), { ...reduce, axes, from: permute.from }] };
}

/** @type {(job: Job) => Job | undefined} */
function withOneReducedAxis(job) {
  const reduce = job.steps.at(-1);
  if (reduce?.op !== 'reduce') return;
  const { axes, from, dtype } = reduce;
  const [first] = axes;
  if (axes.length === 1 || axes.some((axis, at) => axis !== first + at)) return;
  const merged = from.toSpliced(first, axes.length, sizeOf(axes.map((axis) => from[axis])));
  /** @type {Step[]} */
  const last = [
    { op: 'reshape', from, to: merged, dtype },
    { ...reduce, axes: [first], from: merged },
  ];
  return { ...job, steps: [...job.steps.slice(0, -1), ...last] };
}

/** @type {(job: Job) => Job | undefined} a cut of the last axis may be one long run once that axis is moved */
function withPermuteFirst(job) {
  const [slice, permute, ...more] = job.steps;
  if (slice.op !== 'slice' || permute?.op !== 'permute' || slice.from.at(-1) === slice.to.at(-1)) return;
  /** @type {<T>(entries: T[]) => T[]} */
  const moved = (entries) => permute.axes.map((axis) => entries[axis]);
  const [between, ranges, text] = [moved(slice.from), moved(slice.ranges), moved(slice.text.split(',')).join()];
  const first = [
    { ...permute, from: slice.from, to: between },
    { ...slice, text, ranges, from: between, to: permute.to },
  ];
  return { ...job, steps: [...first, ...more] };
}

/** @type {(job: Job) => Job | undefined} a slice that keeps RGBA pixels whole can move each as one int32 */
function withWholePixels(job) {
  const [slice, ...more] = job.steps;
  if (more.length > 0 || slice.op !== 'slice' || slice.dtype !== 'uint8' || slice.from.at(-1) !== 4) return;
  const channels = slice.ranges[slice.ranges.length - 1];
  if (channels.count !== 4 || channels.step !== 1) return;
  const [from, to, ranges] = [slice.from.slice(0, -1), slice.to.slice(0, -1), slice.ranges.slice(0, -1)];
  const dtype = 'int32';
  return {
    ...job,
    steps: [{ op: 'slice', text: slice.text.slice(0, slice.text.lastIndexOf(',')), ranges, from, to, dtype }],
    input: { dtype, shape: from },
    output: { dtype, shape: to },
    data: new Int32Array(job.data.buffer),
  };
}

/** @type {(job: Job) => Job | undefined} whole axes after a cropped one join it, so that runs are long */
function withLongRuns(job) {
  const [slice, ...more] = job.steps;
  if (slice.op !== 'slice' || slice.ranges.some(({ step }) => step !== 1)) return;
  const { ranges, dtype } = slice;
  const last = ranges.findLastIndex(({ count }, axis) => count < slice.from[axis]);
  if (last < 0 || last === ranges.length - 1) return;
  const run = sizeOf(slice.from.slice(last + 1));
  const [from, to] = [slice.from, slice.to].map((shape) => [...shape.slice(0, last), shape[last] * run]);
  const joined = [...ranges.slice(0, last), { start: ranges[last].start * run, count: to[last], step: 1 }];
  const text = joined.map(({ start, count }) => `${start}:${start + count}`).join(', ');
  /** @type {Step[]} */
  const first = [
    { op: 'reshape', from: slice.from, to: from, dtype },
    { op: 'slice', text, ranges: joined, from, to, dtype },
    { op: 'reshape', from: to, to: slice.to, dtype },
  ];
  return { ...job, steps: [...first, ...more] };
}

/** @type {(step: Step) => boolean} more than one axis and fewer than all, which not every library does well */
export const reducesSomeAxes = (step) => step.op === 'reduce' && step.axes.length > 1 && step.to.length > 0;

/** Each is tried on the result of those before it. */
const REWRITES = {
  'no permute': withoutPermute,
  'reduced axes merged': withOneReducedAxis,
  'permute first': withPermuteFirst,
  'cropped axes merged': withLongRuns,
  'pixels as int32': withWholePixels,
};

/** @type {(job: Job) => Spelling[]} */
export function spellingsOf(job) {
  if (job.gradient) return [{ how: '', job: { ...job, gradient: false, steps: pullbackSteps(job) } }];
  const spellings = [{ how: '', job }];
  for (const [change, rewrite] of Object.entries(REWRITES)) {
    const latest = spellings[spellings.length - 1];
    const rewritten = rewrite(latest.job);
    if (rewritten) spellings.push({ how: latest.how ? `${latest.how}, ${change}` : change, job: rewritten });
  }
  return spellings;
}
