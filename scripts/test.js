// `npm test` runs every part in checks.js, and `npm test -- NAME...` only those named.
// An argument such as '[resize]' chooses among the Catch2 tests.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { checks } from './checks.js';
import { fail, installPackages } from './shell.js';
import { toolchain } from './toolchain.js';

// The stages follow each other, and the first takes seconds. The lanes of a stage run side by side, so that one has
// the cores while the other links or waits for a browser. Parts that share a build folder are in one lane.
const STAGES = [
  [['lint', 'imports']],
  [
    ['js', 'package', 'browser', 'native', 'cmake'],
    ['types', 'fresh', 'wasm', 'sanitized', 'tidy'],
  ],
];
const WITHOUT_TOOLCHAIN = ['imports', 'types', 'js', 'package', 'browser'];

const given = process.argv.slice(2);
const tags = given.filter((argument) => /^~?\[/.test(argument));
const named = given.filter((argument) => !tags.includes(argument));
const all = STAGES.flat(2);
const unknown = named.find((name) => !all.includes(name));
if (unknown) fail(`There is no part "${unknown}". The parts are: ${all.join(', ')}.`);
const chosen = all.filter((name) => named.length === 0 || named.includes(name));

/** @type {string[]} */
const failed = [];
const secondsSince = (/** @type {number} */ start) => `${Math.round((performance.now() - start) / 1000)} s`;

/** Runs each part in a process of its own, and prints its output in one piece. After a failure none is begun. */
async function runLane(/** @type {string[]} */ lane) {
  for (const name of lane.filter((part) => chosen.includes(part))) {
    if (failed.length > 0) return;
    const start = performance.now();
    const child = spawn(process.execPath, [fileURLToPath(import.meta.url), name, ...tags]);
    /** @type {Buffer[]} */
    const output = [];
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
    const [status] = await once(child, 'close');
    console.log(
      `${Buffer.concat(output)}\n== ${name} ${status === 0 ? 'passed' : 'FAILED'} in ${secondsSince(start)}\n`,
    );
    if (status !== 0) failed.push(name);
  }
}

installPackages();
if (chosen.length === 1) {
  checks[chosen[0]](tags);
} else {
  // Here, or two lanes would race to.
  if (chosen.some((name) => !WITHOUT_TOOLCHAIN.includes(name))) toolchain.install();
  for (const lanes of STAGES) await Promise.all(lanes.map(runLane));
  console.log(
    failed.length > 0 ? `Failed: ${failed.join(', ')}.` : `Passed in ${secondsSince(0)}: ${chosen.join(', ')}.`,
  );
  process.exitCode = failed.length > 0 ? 1 : 0;
}
