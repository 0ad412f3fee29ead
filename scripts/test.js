// `npm test` runs every part below, and `npm test -- NAME...` only those named. Each installs what it needs.
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { build, configure } from './cmake.js';
import { bin, fail, installPackages, root, run } from './shell.js';
import { EMSCRIPTEN, prefix, tool } from './toolchain.js';

const jobs = `${availableParallelism()}`;

/** @type {(folder: string, pattern: RegExp) => string[]} */
function filesIn(folder, pattern) {
  const names = readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' });
  const paths = names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
  return paths.filter((path) => statSync(join(root, path)).isFile()).sort();
}

/** @type {(folder: string, ...options: string[]) => void} */
function nodeTests(folder, ...options) {
  run(process.execPath, ['--test', '--test-reporter=spec', ...options, ...filesIn(folder, /\.test\.js$/)]);
}

/** @type {(preset: string) => void} */
function nativeTests(preset) {
  tool('ctest', ['--test-dir', build(preset), '--output-on-failure', '--no-tests=error', '--parallel', jobs]);
}

/** @type {(committed: string, built: string) => void} */
function checkFresh(committed, built) {
  const [old, fresh] = [committed, built].map((path) => existsSync(join(root, path)) && readFileSync(join(root, path)));
  if (!old || !fresh || !old.equals(fresh))
    fail(`${committed} is stale. Run \`npm run build:all\`, and commit the result.`);
}

/** @type {Record<string, () => void>} */
const parts = {
  /** The committed module and bundles are what the sources build. */
  fresh() {
    build('wasm', ['module']);
    checkFresh('js/generated/module.wasm', 'build/wasm/bindings/module.wasm');
    checkFresh('js/generated/module.cjs', 'build/wasm/bindings/module.js');
    rmSync(join(root, 'build/dist'), { recursive: true, force: true });
    run(process.execPath, ['scripts/build-js.js', 'build/dist']);
    const names = ['dist', 'build/dist'].flatMap((folder) =>
      filesIn(folder, /./).map((path) => path.slice(folder.length)),
    );
    for (const name of new Set(names)) checkFresh(`dist${name}`, `build/dist${name}`);
  },

  js: () => nodeTests('tests/js'),

  native: () => nativeTests('native'),

  wasm: () => run(process.execPath, [join(build('wasm'), 'tests/cpp/tests.js')]),

  /** The Catch2 tests and a brief, seeded run of each fuzzer. */
  sanitized: () => nativeTests('sanitized'),

  package: () => nodeTests('tests/package'),

  browser: () => nodeTests('tests/browser', '--test-concurrency=1'),

  lint() {
    bin('biome', ['check', '--error-on-warnings']);
    const cpp = ['src', 'bindings', 'tests', 'examples/native'].flatMap((folder) => filesIn(folder, /\.(cpp|h)$/));
    tool('clang-format', ['--dry-run', '--Werror', ...cpp]);
  },

  types() {
    // The benchmark's types come from its peers, which are too large to install here.
    for (const project of ['.', 'web_demo', 'scripts']) bin('tsc', ['--noEmit', '--project', project]);
  },

  tidy() {
    tool('run-clang-tidy', ['-quiet', '-j', jobs, '-p', configure('sanitized')]);
    // Only Emscripten builds the bindings, and clang-tidy must be told what it would add.
    const sysroot = join(prefix, 'lib', `emscripten-${EMSCRIPTEN}`, 'cache', 'sysroot');
    const flags = ['--target=wasm32-unknown-emscripten', `--sysroot=${sysroot}`, `-isystem${sysroot}/include/compat`];
    const extra = flags.map((flag) => `--extra-arg=${flag}`);
    tool('clang-tidy', ['--quiet', '-p', configure('wasm'), ...extra, ...filesIn('bindings', /\.cpp$/)]);
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
const unknown = names.find((name) => !Object.hasOwn(parts, name));
if (unknown) fail(`There is no part "${unknown}". The parts are: ${Object.keys(parts).join(', ')}.`);

installPackages();
for (const name of names) {
  console.log(`\n== ${name}`);
  parts[name]();
}
console.log(`\nPassed: ${names.join(', ')}.`);
