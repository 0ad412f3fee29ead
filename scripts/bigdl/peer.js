// Fetches BigDL's releases into build/bigdl, and runs Peer.java in one. A release's jars come from Maven Central, or
// from BigDL's own Python wheels. Spark comes from Maven Central.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, root, run } from '../shell.js';

/**
 * @import { Plain } from '../../tests/js/support/layers.js'
 * @import { KerasPackages } from './translate.js'
 * @typedef {{ wheels?: string[], artifacts?: string[], isDllib?: boolean, keras: KerasPackages[], lacks: string[] }} Release
 * @typedef {{ layer: object, input: object, ours: string[], theirs: string }} Job
 * @typedef {{ name: string, output: Plain, gradInput: Plain }} Result
 * @typedef {Result | string} Attempt An error is a string.
 * @typedef {{ built: Attempt, saved: true | string, loaded: Attempt[] }} Answer
 */

const here = join(root, 'scripts', 'bigdl');
const cache = join(root, 'build', 'bigdl');

const oldKeras = { layers: 'nn.keras', model: 'nn.keras' };
const newKeras = [
  { layers: 'keras.layers', model: 'keras' },
  { layers: 'nn.internal', model: 'nn.internal' },
];

/**
 * `lacks` are the layers that a release does not have.
 * @type {Record<string, Release>}
 */
export const releases = {
  '0.5.0': { wheels: ['bigdl==0.5.0'], keras: [oldKeras], lacks: ['tf.StridedSlice', 'onnx.Reshape'] },
  '0.13.0': {
    artifacts: ['com.intel.analytics.bigdl:bigdl-SPARK_2.4:0.13.0', 'com.intel.analytics.bigdl.core.dist:all:0.13.0'],
    keras: [oldKeras],
    lacks: ['tf.StrideSlice'],
  },
  '2.4.0': {
    wheels: ['bigdl-dllib==2.4.0', 'bigdl-core==2.3.0'],
    isDllib: true,
    keras: newKeras,
    lacks: ['tf.StrideSlice'],
  },
};

/** @type {(name: string) => string} */
function javaTool(name) {
  const home = process.env.JAVA8_HOME;
  if (!home)
    fail('Set JAVA8_HOME to a Java 8 JDK, such as one from `micromamba create -p DIR -c conda-forge openjdk=8`.');
  return join(home, 'bin', name);
}

/** @type {(folder: string, ending: string) => string[]} */
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

/**
 * Fills `folder` by `fetch`, unless that has been done.
 * @type {(folder: string, fetch: (folder: string) => void) => string[]}
 */
function once(folder, fetch) {
  const stamp = join(folder, 'complete');
  if (!existsSync(stamp)) {
    mkdirSync(folder, { recursive: true });
    fetch(folder);
    writeFileSync(stamp, '');
  }
  return filesIn(folder, '.jar');
}

/** @type {(folder: string, ...args: string[]) => void} */
const maven = (folder, ...args) =>
  run('mvn', ['-B', '-q', '-f', join(here, 'pom.xml'), ...args, `-DoutputDirectory=${folder}`]);

/** @type {(folder: string, requirement: string) => void} */
function unpackWheel(folder, requirement) {
  const only = ['--no-deps', '--only-binary', ':all:'];
  run('python3', ['-m', 'pip', 'download', '--quiet', ...only, '--dest', folder, requirement]);
  for (const wheel of filesIn(folder, '.whl')) {
    run(javaTool('jar'), ['xf', wheel], { cwd: folder });
    rmSync(wheel);
  }
}

/** @type {(version: string) => string[]} */
function classPath(version) {
  const { artifacts = [], wheels = [] } = releases[version];
  const bigdl = once(join(cache, version), (folder) => {
    for (const artifact of artifacts) maven(folder, 'dependency:copy', `-Dartifact=${artifact}`);
    for (const requirement of wheels) unpackWheel(folder, requirement);
  });
  return [...bigdl, ...once(join(cache, 'spark'), (folder) => maven(folder, 'dependency:copy-dependencies'))];
}

/**
 * Gives Peer.java's result for each job. `folder` is for its files.
 * @type {(version: string, jobs: Job[], folder: string) => Answer[]}
 */
export function runInBigDL(version, jobs, folder) {
  const [source, input, output] = ['Peer.java', 'jobs.json', 'results.json'].map((name) => join(folder, name));
  const base = `com.intel.analytics.bigdl${releases[version].isDllib ? '.dllib' : ''}`;
  writeFileSync(source, readFileSync(join(here, 'Peer.java'), 'utf8').replaceAll('BIGDL.', `${base}.`));
  writeFileSync(input, JSON.stringify(jobs));
  const path = ['-cp', [folder, ...classPath(version)].join(delimiter)];
  run(javaTool('javac'), ['-proc:none', ...path, source]);
  // BigDL logs every error that it throws, and the results hold them anyway.
  run(javaTool('java'), ['-Dbigdl.localMode=true', ...path, 'Peer', input, output], { stdio: 'ignore', cwd: folder });
  return JSON.parse(readFileSync(output, 'utf8'));
}
