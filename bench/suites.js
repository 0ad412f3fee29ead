// @ts-check
// The five things that the benchmark can run. Each gives its results, and its sections of docs/performance.md.
import { readFileSync } from 'node:fs';
import { fail } from '../scripts/shell.js';
import { firstCall, startUp, wasmMemory } from './cold.js';
import { loadContestant, roster } from './contestants/index.js';
import { expectedAnswer } from './contestants/loop.js';
import { race } from './race.js';
import { recipeCases } from './recipes/cases.js';
import { chartOf } from './report/chart.js';
import { TINY } from './report/figures.js';
import * as tables from './report/tables.js';
import { raggedTargetsOf, targetsOf, targetsTable } from './report/targets.js';
import { codeOf, compareSides, drawWorkload, SIDES, squareJobs, sweepCase } from './sweep.js';
import { makeJob } from './workload.js';

/**
 * `results` are searched for problems; with `more`, they make the JSON file `<name>.json`.
 * @typedef {{name: string, runtime: string, results: Result[], more?: object, sections: Record<string, string>, chart?: string}} Outcome
 * @import {Options} from './options.js'
 * @import {Contestant, Result} from './race.js'
 * @import {Workload} from './workload.js'
 */

const NODE = `Node ${process.versions.node}`;

/** @type {(file: string) => Workload[]} */
const workloadsIn = (file) => JSON.parse(readFileSync(new URL(file, import.meta.url), 'utf8'));
const workloads = workloadsIn('workloads.json');

/** @type {<T extends {name: string}>(items: T[], filters: string[]) => T[]} */
function matching(items, filters) {
  const kept = items.filter(({ name }) => filters.length === 0 || filters.some((filter) => name.includes(filter)));
  if (kept.length === 0)
    fail(`Nothing matches "${filters.join(' ')}". There are: ${items.map(({ name }) => name).join(', ')}`);
  return kept;
}

/** @type {(done: number, total: number, text: string) => void} */
const progress = (done, total, text) =>
  console.error(`[${String(done).padStart(String(total).length)}/${total}] ${text}`);

/** @type {<T, R extends Result>(items: T[], measure: (item: T) => Promise<R>) => Promise<R[]>} */
async function measureEach(items, measure) {
  const results = [];
  for (const item of items) {
    const result = await measure(item);
    progress(results.push(result), items.length, tables.progressLine(result));
  }
  return results;
}

/** @type {(names: string[]) => Promise<Contestant[]>} */
async function loadAll(names) {
  const contestants = [];
  for (const name of names) contestants.push(await loadContestant(name));
  return contestants;
}

/** @type {(names: string[], chosen: Workload[]) => Promise<Result[]>} */
async function raceAll(names, chosen) {
  const contestants = await loadAll(names);
  return measureEach(chosen, (workload) => {
    const job = makeJob(workload);
    return race(job, expectedAnswer(job), contestants);
  });
}

/** @type {(names: string[], chosen: Workload[]) => {firstCalls: Record<string, Record<string, number>>, startUp: Record<string, number>, wasmBytes: number}} */
function measureCold(names, chosen) {
  const firstCallers = names.filter((name) => name === 'restride' || name === 'loop');
  const firstCalls = chosen.map((workload, at) => {
    progress(at + 1, chosen.length, `${workload.name}: first call`);
    return [workload.name, firstCall(firstCallers, workload)];
  });
  console.error('Start-up and wasm memory');
  const [tiny] = matching(workloads, [TINY]);
  const wasmLibraries = names.filter((name) => roster[name].wasm);
  return { firstCalls: Object.fromEntries(firstCalls), startUp: startUp(wasmLibraries, tiny), wasmBytes: wasmMemory() };
}

/** @type {Record<Options['suite'], (options: Options) => Promise<Outcome>>} */
export const suites = {
  async node({ contestants: names, filters, quick }) {
    const chosen = matching(workloads, filters);
    // New processes come first: starting one from a process that holds every peer's memory is slow.
    const cold = quick || !names.includes('restride') ? undefined : measureCold(names, chosen);
    const results = await raceAll(names, chosen);
    const targets = targetsOf({ results, ...cold });
    const sections = {
      workloads: tables.workloadTable(results),
      resident: tables.residentTable(results),
      'first-call': tables.firstCallTable(results, cold?.firstCalls ?? {}),
      'start-up': tables.startUpTable(cold?.startUp ?? {}),
      targets: targetsTable(targets),
    };
    return {
      name: 'node',
      runtime: NODE,
      results,
      more: { ...cold, targets },
      sections,
      chart: chartOf(results, NODE),
    };
  },

  async ragged({ contestants, filters }) {
    const results = await raceAll(contestants, matching(workloadsIn('ragged.json'), filters));
    const targets = raggedTargetsOf(results);
    const sections = { ragged: `${tables.workloadTable(results)}\n\n${targetsTable(targets)}`.trim() };
    return { name: 'ragged', runtime: NODE, results, more: { targets }, sections };
  },

  async browser({ browser, contestants, filters }) {
    const { raceInBrowser } = await import('./browser.js');
    const { browserVersion } = await import('../tests/browser/support/browsers.js');
    const runtime = `${browser[0].toUpperCase()}${browser.slice(1)} ${browserVersion(browser)}`;
    const chosen = matching(workloads, filters);
    /** @type {Result[]} */
    const results = [];
    await raceInBrowser(browser, { contestants, workloads: chosen }, (result) => {
      progress(results.push(result), chosen.length, tables.progressLine(result));
    });
    const targets = targetsOf({ results });
    const sections = { [browser]: `${tables.workloadTable(results)}\n\n${targetsTable(targets)}`.trim() };
    return { name: browser, runtime, results, more: { targets }, sections };
  },

  async recipes({ filters }) {
    const { raceRecipe } = await import('./recipes/race.js');
    const results = await measureEach(matching(recipeCases, filters), raceRecipe);
    return { name: 'recipes', runtime: NODE, results, sections: { recipes: tables.recipeTable(results) } };
  },

  async sweep({ seed, count, rows, filters }) {
    const seeds = Array.from({ length: count }, (_, at) => seed + at);
    const chosen = seeds.filter((each) => filters.every((filter) => codeOf(drawWorkload(each)).includes(filter)));
    if (chosen.length === 0) fail(`No case of these ${count} contains "${filters.join('" and "')}".`);
    const contestants = await loadAll(['restride', 'copy', 'loop']);
    const cases = await measureEach(chosen, (each) => sweepCase(each, contestants));
    const squares = [];
    for (const job of count > 1 && filters.length === 0 ? squareJobs : []) {
      progress(squares.push(await compareSides(job, contestants[0])), squareJobs.length, job.name);
    }
    const sections = { sweep: tables.sweepTable(cases, rows), sizes: tables.sidesTable(squares, SIDES) };
    return { name: 'sweep', runtime: NODE, results: [...cases, ...squares.flatMap(({ sizes }) => sizes)], sections };
  },
};
