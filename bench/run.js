// @ts-check
// The benchmark's entry point. `--help` lists its options, and docs/performance.md explains its method.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus, type as system } from 'node:os';
import { join } from 'node:path';
import { fail, installPackages, root } from '../scripts/shell.js';
import { roster } from './contestants/index.js';
import { readOptions } from './options.js';
import { entrants } from './report/figures.js';
import { publish } from './report/publish.js';

/** @type {Record<string, string>} */
const HEADINGS = {
  workloads: 'From a typed array to a typed array, in ms; restride with a reused `out`, then with a fresh result',
  resident: 'Peers with their data already in their own memory, in ms',
  'first-call': 'The first call in a new process, with a fresh result, in ms',
  'start-up': 'Start-up',
  targets: 'Targets, over the workloads and contestants of this run',
  sweep: 'The slowest cases, in ms; `--sweep --seed N --count 1` runs one again',
  sizes: 'Time an element, around a power of two',
};

const options = readOptions();
const bench = join(root, 'bench');
if (options.suite === 'browser') installPackages(root);
installPackages(bench);

const { suites } = await import('./suites.js');
const { name, runtime, results, more, sections, chart } = await suites[options.suite](options);
for (const [section, content] of Object.entries(sections)) {
  if (content) console.log(`\n${HEADINGS[section] ?? `${runtime}, in ms`}\n\n${content}`);
}

const { devDependencies } = JSON.parse(readFileSync(join(bench, 'package.json'), 'utf8'));
const packages = entrants(results).flatMap((library) => roster[library].package ?? []);
const versions = Object.fromEntries(packages.map((each) => [each, devDependencies[each]]));
const hardware = `${cpus()[0].model.trim()}, ${cpus().length} cores, ${system()} ${process.arch}`;

const folder = join(root, 'build', 'bench');
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, `${name}.json`), JSON.stringify({ runtime, hardware, versions, ...more, results }, null, 2));
if (chart) writeFileSync(join(folder, `${name}.svg`), chart);
console.log(`\n${runtime} on ${hardware}. Wrote build/bench/${name}.json${chart ? ` and ${name}.svg` : ''}.`);

const problems = results.flatMap((result) => result.problems.map((problem) => ({ ...problem, job: result.name })));
for (const { job, contestant, problem } of problems) console.error(`Not timed: ${contestant} on ${job} (${problem})`);
if (problems.some(({ contestant }) => !roster[contestant].package)) fail('restride or the loop gave no right answer.');

if (options.publish) {
  const peerList = Object.entries(versions).map((entry) => entry.join(' '));
  const setting = `Measured in ${runtime} on ${hardware}${peerList.length > 0 && !options.browser ? `, with ${peerList.join(', ')}` : ''}.`;
  publish({ ...sections, [`${name}-setting`]: setting }, chart);
  console.log('Updated docs/performance.md.');
}
