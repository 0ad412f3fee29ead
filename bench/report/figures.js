// @ts-check
// The ratios that tables, targets and the chart are made of. A figure is NaN if a contestant that it needs is missing.
import { libraries, peers } from '../contestants/index.js';

/** @import {Lane, Result, Timing} from '../race.js' */

export const TINY = 'tiny-chain';

/** @type {Lane[]} the lanes that go from a typed array to a typed array */
export const ROUND_TRIP = ['reused', 'fresh'];

/** @type {(result: Result, contestants: string[], lanes?: Lane[]) => Timing | undefined} */
export function fastest({ timings }, contestants, lanes = ROUND_TRIP) {
  const entered = timings.filter(({ contestant, lane }) => contestants.includes(contestant) && lanes.includes(lane));
  return entered.sort((a, b) => a.milliseconds - b.milliseconds)[0];
}

/** @type {(result: Result, contestant: string, lanes?: Lane[]) => number} */
export const timeOf = (result, contestant, lanes) => fastest(result, [contestant], lanes)?.milliseconds ?? Number.NaN;

/** @type {(result: Result, contest?: {over?: string[], theirs?: Lane[], ours?: Lane}) => number} */
export function leadOf(result, { over = peers, theirs = ROUND_TRIP, ours = 'reused' } = {}) {
  return (fastest(result, over, theirs)?.milliseconds ?? Number.NaN) / timeOf(result, 'restride', [ours]);
}

/** @type {(result: Result) => number} */
export const againstCopy = (result) => timeOf(result, 'restride', ['reused']) / timeOf(result, 'copy');

/** @type {(values: number[]) => number} */
export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** @type {<R extends Result>(results: R[]) => R[]} */
export const large = (results) => results.filter(({ name }) => name !== TINY);

/** @type {(results: Result[], among?: string[]) => string[]} those of `among` that were timed */
export function entrants(results, among = libraries) {
  return among.filter((name) => results.some(({ timings }) => timings.some(({ contestant }) => contestant === name)));
}
