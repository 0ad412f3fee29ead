// @ts-check
// The project's targets for speed, and whether a run meets them.
import { libraries, peers } from '../contestants/index.js';
import { againstCopy, geometricMean, large, leadOf, TINY } from './figures.js';
import { MISSING, quantity, table, times } from './format.js';

/**
 * `value` is judged; for a lead it is over all peers, and `overLibraries` is the same without the hand-written loop.
 * @typedef {{figure: string, target: string, value: number, unit: string, holds: boolean, overLibraries?: number}} Target
 * @typedef {{results: Result[], startUp?: Record<string, number>, wasmBytes?: number}} Run
 * @import {Result} from '../race.js'
 */

const CORE_WORKLOADS = [
  'nhwc-to-nchw',
  'nchw-to-nhwc',
  'detector-output',
  'crop',
  'mean-rows',
  'mean-tokens',
  'slice-permute-mean',
];

/** @type {(figure: string, least: number, value: number) => Target} */
const atLeast = (figure, least, value) => ({
  figure,
  target: `${least}× or more`,
  value,
  unit: '×',
  holds: value >= least,
});

/** @type {(figure: string, most: number, unit: string, value: number) => Target} */
const atMost = (figure, most, unit, value) => ({
  figure,
  target: `${most}${unit} or less`,
  value,
  unit,
  holds: value <= most,
});

/** @type {(results: Result[]) => (figure: string, least: number, summary: (leads: number[]) => number, contest?: Parameters<typeof leadOf>[1]) => Target} */
const leadsIn = (results) => (figure, least, summary, contest) => {
  const [overPeers, overLibraries] = [peers, libraries].map((over) => {
    return summary(results.map((result) => leadOf(result, { ...contest, over })));
  });
  return { ...atLeast(figure, least, overPeers), overLibraries };
};

/** @type {(target: Target) => boolean} */
const isMeasured = ({ value }) => Number.isFinite(value);

/** @type {(results: Result[]) => Target[]} */
export const raggedTargetsOf = (results) =>
  [leadsIn(results)('lead over the fastest peer, geometric mean', 3, geometricMean)].filter(isMeasured);

/** @type {(run: Run) => Target[]} those that the run's contestants and workloads allow to be judged */
export function targetsOf({ results, startUp = {}, wasmBytes = Number.NaN }) {
  const lead = leadsIn(large(results));
  const core = results.filter(({ name }) => CORE_WORKLOADS.includes(name));
  const coreLeads = core.map((result) => leadOf(result, { over: ['loop', 'onnxruntime'] }));
  const tiny = results.find(({ name }) => name === TINY);
  const { restride: ownStart, ...peerStarts } = startUp;
  return [
    lead('lead over the fastest peer, geometric mean', 4, geometricMean),
    lead('the smallest lead', 1.5, (leads) => Math.min(...leads)),
    lead('lead over peers with data in their own memory', 2.5, geometricMean, {
      theirs: ['reused', 'fresh', 'resident'],
    }),
    atMost('time against the memory copy, geometric mean', 4, '×', geometricMean(large(results).map(againstCopy))),
    lead("lead with a fresh result, over peers' fresh results", 2, geometricMean, { ours: 'fresh', theirs: ['fresh'] }),
    lead('lead with a fresh result, while peers may reuse theirs', 2, geometricMean, { ours: 'fresh' }),
    atLeast(`${TINY}: lead over the fastest library`, 1, tiny ? leadOf(tiny, { over: libraries }) : Number.NaN),
    atMost('from import to the first result', 30, ' ms', ownStart),
    atLeast('from import: lead over the fastest wasm peer', 1, Math.min(...Object.values(peerStarts)) / ownStart),
    atMost('wasm memory after a 256 MB tensor', 16, ' MB', wasmBytes / 2 ** 20),
    atLeast('seven core workloads: lead over the loop and onnxruntime', 2.5, geometricMean(coreLeads)),
    atLeast('seven core workloads: the smallest such lead', 1, Math.min(...coreLeads)),
  ].filter(isMeasured);
}

/** @type {(targets: Target[]) => string} */
export const targetsTable = (targets) =>
  table(targets, {
    figure: ({ figure }) => figure,
    target: ({ target }) => target,
    measured: ({ value, unit }) => (unit === '×' ? times(value) : quantity(value, unit)),
    holds: ({ holds }) => (holds ? 'yes' : 'no'),
    'over libraries alone': ({ overLibraries }) => (overLibraries ? times(overLibraries) : MISSING),
  });
