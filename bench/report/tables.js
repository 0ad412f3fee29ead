// @ts-check
// Each table of the benchmark. Times are milliseconds unless a cell says otherwise.
import { libraries, peers } from '../contestants/index.js';
import { againstCopy, entrants, fastest, geometricMean, large, leadOf, TINY, timeOf } from './figures.js';
import { number, quantity, table, times } from './format.js';

/**
 * @import {Lane, Result} from '../race.js'
 * @import {SizeResult, SweepResult} from '../sweep.js'
 */

/** @type {(contestant: string, lanes?: Lane[]) => (result: Result) => string} */
const timeColumn = (contestant, lanes) => (result) => {
  const milliseconds = timeOf(result, contestant, lanes);
  return result.name === TINY ? quantity(milliseconds * 1000, ' µs', 2) : number(milliseconds);
};

/** @type {(contestants: string[], lanes?: Lane[]) => Record<string, (result: Result) => string>} */
const timeColumns = (contestants, lanes) =>
  Object.fromEntries(contestants.map((name) => [name, timeColumn(name, lanes)]));

/** @param {Result} result */
const nameOf = ({ name }) => name;

/** @type {(results: Result[]) => string} */
export const workloadTable = (results) =>
  table(results, {
    workload: nameOf,
    ...timeColumns(['restride'], ['reused']),
    fresh: timeColumn('restride', ['fresh']),
    ...timeColumns(['copy', ...peers]),
    lead: (result) => times(leadOf(result)),
    'against copy': (result) => times(againstCopy(result)),
  });

/** @type {(results: Result[]) => string} */
export function residentTable(results) {
  const residents = libraries.filter((name) => results.some((result) => fastest(result, [name], ['resident'])));
  return table(residents.length > 0 ? large(results) : [], {
    workload: nameOf,
    ...timeColumns(['restride'], ['reused']),
    ...timeColumns(residents, ['resident']),
    lead: (result) => times(leadOf(result, { over: residents, theirs: ['resident'] })),
  });
}

/** @type {(results: Result[], firstCalls: Record<string, Record<string, number>>) => string} */
export const firstCallTable = (results, firstCalls) =>
  table(
    results.filter(({ name }) => firstCalls[name]),
    {
      workload: nameOf,
      'restride, first': ({ name }) => number(firstCalls[name].restride),
      'restride, warm': timeColumn('restride', ['fresh']),
      'loop, first': ({ name }) => number(firstCalls[name].loop),
      lead: ({ name }) => times(firstCalls[name].loop / firstCalls[name].restride),
    },
  );

/** @type {(startUp: Record<string, number>) => string} */
export const startUpTable = (startUp) =>
  table(Object.entries(startUp), {
    library: ([name]) => name,
    'import to first result': ([, milliseconds]) => quantity(milliseconds, ' ms'),
  });

/** @type {(results: Result[]) => string} */
export const recipeTable = (results) =>
  table(results, {
    recipe: nameOf,
    ...timeColumns(['restride', 'loop']),
    lead: (result) => times(leadOf(result)),
  });

/** @type {(results: SweepResult[], rows: number) => string} the slowest against the copy, and all that lose to the loop */
export function sweepTable(results, rows) {
  const slowestFirst = results.toSorted((a, b) => againstCopy(b) - againstCopy(a));
  const lost = results.filter((result) => leadOf(result) < 1);
  const leads = results.map((result) => leadOf(result));
  const summary =
    `Over ${results.length} cases, restride takes ${times(geometricMean(results.map(againstCopy)))} the time of the ` +
    `memory copy and leads the loop by ${times(geometricMean(leads))} (geometric means). ` +
    `The smallest lead is ${times(Math.min(...leads))}, and the loop wins ${lost.length}.`;
  const listed = slowestFirst.filter((result, place) => place < rows || lost.includes(result));
  const list = table(listed, {
    seed: ({ seed }) => String(seed),
    ...timeColumns(entrants(results, ['restride', 'copy', 'loop'])),
    'against copy': (result) => times(againstCopy(result)),
    lead: (result) => times(leadOf(result)),
    case: ({ code }) => `\`${code}\``,
  });
  return `${summary}\n\n${list}`;
}

/** @type {(results: SizeResult[], sides: number[]) => string} nanoseconds an element */
export function sidesTable(results, sides) {
  /** @param {SizeResult} result */
  const costs = ({ sizes }) => sizes.map((size) => (timeOf(size, 'restride') * 1e6) / size.elements);
  /** @type {(at: number) => (result: SizeResult) => string} */
  const costColumn = (at) => (result) => quantity(costs(result)[at], ' ns');
  return table(results, {
    job: ({ name }) => name,
    ...Object.fromEntries(sides.map((side, at) => [`${side} × ${side}`, costColumn(at)])),
    'dearest over cheapest': (result) => times(Math.max(...costs(result)) / Math.min(...costs(result))),
  });
}

/** @type {(result: Result) => string} one line of progress */
export function progressLine(result) {
  const shown = [fastest(result, ['restride']), fastest(result, ['copy']), fastest(result, peers)];
  const parts = shown.flatMap((timing) => (timing ? `${timing.contestant} ${number(timing.milliseconds)} ms` : []));
  return `${result.name}: ${parts.join(', ')}`;
}
