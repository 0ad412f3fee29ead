// Compares restride with the real BigDL: `node scripts/bigdl/compare.js [release...] [--record]`.
// For each case, BigDL runs the layer, loads and runs our file of it, and saves a file that we load and run.
// --record adds the fixtures of any example that has none yet.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { loadModule, saveModule } from 'restride/bigdl';
import { build, examples, inputOf, plain, runBothWays } from '../../tests/js/support/layers.js';
import { fail } from '../shell.js';
import { differences } from './differences.js';
import { drawCases } from './draw.js';
import { releases, runInBigDL } from './peer.js';
import { record } from './record.js';
import { translate } from './translate.js';

/**
 * @import { nn, Tensor } from 'restride'
 * @import { Plain } from '../../tests/js/support/layers.js'
 * @import { Answer, Attempt, Job, Result } from './peer.js'
 * @typedef {import('./differences.js').Difference & { example?: string, difference?: string }} Case
 * @typedef {Case & { keras: import('./translate.js').KerasPackages }} CaseInRelease
 */

const { values: flags, positionals } = parseArgs({ options: { record: { type: 'boolean' } }, allowPositionals: true });

/** @type {Case[]} */
const cases = [
  ...Object.entries(examples).map(([example, one]) => ({ example, ...one })),
  ...Object.entries(differences).map(([difference, one]) => ({ difference, ...one })),
  ...drawCases(200, 1),
];

/** @type {(one: Case, word: string) => boolean} */
const mentions = ({ layer }, word) => JSON.stringify(layer).includes(word);

/**
 * The result, or an error as a string, as Peer.java gives them.
 * @type {(makeLayer: () => nn.Layer, one: Case) => Attempt}
 */
function resultOf(makeLayer, one) {
  try {
    const layer = makeLayer();
    return { name: layer.getName(), ...runBothWays(layer, inputOf(one)) };
  } catch (error) {
    return String(error);
  }
}

/** @type {(result: Attempt) => result is string} */
const failed = (result) => typeof result === 'string';

/** @type {(a: Plain, b: Plain) => boolean} */
const sameData = (a, b) =>
  a.data.length === b.data?.length && a.data.every((value, i) => Math.abs(value - b.data[i]) <= 1e-6 * Math.abs(value));

/** @type {(a: Plain, b: Plain) => boolean} */
const same = (a, b) => isDeepStrictEqual(a.shape, b.shape) && sameData(a, b);

/**
 * The defects that ordinary cases run into. The rest of the result must still agree.
 * @type {(one: Case, ours: Result, theirs: Result) => boolean}
 */
function isKnownDefect({ layer: [kind, target] }, ours, theirs) {
  if (kind === 'onnx.Reshape') return same(ours.output, theirs.output);
  if (!sameData(ours.output, theirs.output) || !same(ours.gradInput, theirs.gradInput)) return false;
  if (kind === 'keras.Reshape') return target.includes(-1);
  return ['tf.StridedSlice', 'tf.ReduceMean'].includes(kind) && theirs.output.shape.length === 0;
}

/** @type {(one: Case, ours: Attempt, theirs: Attempt) => string} */
function verdictOn(one, ours, theirs) {
  if (failed(ours)) return failed(theirs) ? 'both refuse' : 'only we refuse';
  if (failed(theirs)) return 'only BigDL refuses';
  if (same(ours.output, theirs.output) && same(ours.gradInput, theirs.gradInput)) return 'same';
  return isKnownDefect(one, ours, theirs) ? 'listed defect' : 'different';
}

/** @type {(one: CaseInRelease, path: string, isDllib?: boolean) => Job} */
function jobFor(one, path, isDllib) {
  const layer = build(one.layer).setName('ours');
  // 2.x takes the names of 0.x too, except for these.
  const needsDllib = mentions(one, 'keras') || mentions(one, 'ReduceMean');
  const ours = (isDllib ? (needsDllib ? [true] : [true, false]) : [false]).map((dllib) => {
    writeFileSync(`${path}-ours-${dllib}`, saveModule(layer, { dllib }));
    return `${path}-ours-${dllib}`;
  });
  const asJson = (/** @type {Tensor} */ t) => ({ dtype: t.dtype, ...plain(t) });
  const input = inputOf(one);
  const spec = translate(layer, one.keras, one.dtype);
  return {
    layer: one.wrapper ? { type: one.wrapper, args: [spec], layers: [] } : spec,
    input: one.indices ? input.map(asJson) : asJson(input),
    ours,
    theirs: `${path}-theirs`,
  };
}

/**
 * What was compared for one case, each as `[what, verdict, isExpected, BigDL's side]`.
 * @type {(one: CaseInRelease, job: Job, answer: Answer) => Generator<[string, string, boolean, Attempt]>}
 */
function* comparisons(one, job, { built, saved, loaded }) {
  const ours = resultOf(() => build(one.layer), one);
  const verdict = verdictOn(one, ours, built);
  const mustDiffer = one.difference && one.mendedIn !== one.keras.layers;
  if (mustDiffer) yield ['a listed difference', verdict, !['same', 'both refuse'].includes(verdict), built];
  else yield ['the layer', verdict, ['same', 'both refuse', 'listed defect'].includes(verdict), built];
  if (failed(ours)) return;

  for (const result of !one.difference || one.runsFromOurFile ? loaded : []) {
    const verdict = verdictOn(one, ours, result);
    const isRight = verdict === 'same' || (verdict === 'listed defect' && !mentions(one, 'keras'));
    yield ['our file in BigDL', verdict, isRight && !failed(result) && result.name === 'ours', result];
  }
  if (one.difference && !one.wrapper) return;
  const result = saved === true ? resultOf(() => loadModule(readFileSync(job.theirs)), one) : saved;
  const isRight = isDeepStrictEqual(result, { ...ours, name: 'theirs' });
  yield ["BigDL's file here", isRight ? 'same' : 'different', isRight, result];
}

/**
 * Prints a table of verdicts, and gives the number of surprises.
 * @type {(version: string) => number}
 */
function compare(version) {
  const { keras, lacks, isDllib } = releases[version] ?? fail(`The releases are ${Object.keys(releases).join(', ')}.`);
  const folder = mkdtempSync(join(tmpdir(), 'restride-bigdl-'));
  const chosen = cases
    .filter(({ layer: [kind] }) => !lacks.includes(kind))
    .flatMap((one) =>
      keras.slice(0, mentions(one, 'keras') ? undefined : 1).map((style) => ({ ...one, keras: style })),
    );
  const jobs = chosen.map((one, i) => jobFor(one, join(folder, `${i}`), isDllib));
  const results = runInBigDL(version, jobs, folder);

  /** @type {Record<string, Record<string, number>>} */
  const table = {};
  let surprises = 0;
  for (const [i, one] of chosen.entries()) {
    for (const [what, verdict, isExpected, theirs] of comparisons(one, jobs[i], results[i])) {
      table[what] ??= {};
      table[what][verdict] = (table[what][verdict] ?? 0) + 1;
      if (!isExpected && ++surprises <= 20)
        console.log(`${what}: ${verdict}`, JSON.stringify([one, theirs]).slice(0, 600));
    }
  }
  console.log(`BigDL ${version}: ${chosen.length} cases, ${surprises} surprises`);
  console.table(table);
  if (flags.record && surprises === 0) {
    for (const [i, { example }] of chosen.entries())
      if (example) record(example, /** @type {Result} */ (results[i].loaded[0]));
  }
  rmSync(folder, { recursive: true });
  return surprises;
}

if ((positionals.length ? positionals : Object.keys(releases)).map(compare).some(Boolean)) process.exitCode = 1;
