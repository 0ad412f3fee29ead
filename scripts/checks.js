// The parts of `npm test`. Each installs and builds what it needs, and ends the process if it fails.
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { build, configure, jobs } from './cmake.js';
import { bin, fail, installPackages, root, run } from './shell.js';
import { EMSCRIPTEN, linter, prefix, tool } from './toolchain.js';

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

/**
 * With `tags`, only the Catch2 tests that they choose. Otherwise the example too, and the fuzzers if they are built.
 * @type {(preset: string, tags: string[]) => void}
 */
function nativeTests(preset, tags) {
  if (tags.length > 0) run(join(build(preset, ['tests']), 'tests/cpp/tests'), tags);
  else tool('ctest', ['--test-dir', build(preset), '--output-on-failure', '--no-tests=error', '--parallel', jobs]);
}

/** Bundles js/ into build/dist, which checks its types too. */
function bundleAside() {
  rmSync(join(root, 'build/dist'), { recursive: true, force: true });
  run(process.execPath, ['scripts/build-js.js', 'build/dist']);
}

/** @type {(committed: string, built: string) => void} */
function checkFresh(committed, built) {
  const [old, fresh] = [committed, built].map((path) => existsSync(join(root, path)) && readFileSync(join(root, path)));
  if (!old || !fresh || !old.equals(fresh))
    fail(`${committed} is stale. Run \`npm run build:all\`, and commit the result.`);
}

/** @type {Record<string, (tags: string[]) => void>} */
export const checks = {
  lint() {
    bin('biome', ['check', '--error-on-warnings']);
    const cpp = ['src', 'bindings', 'tests', 'examples/native', 'bench/native'].flatMap((folder) =>
      filesIn(folder, /\.(cpp|h)$/),
    );
    tool('clang-format', ['--dry-run', '--Werror', ...cpp]);
  },

  imports: () => nodeTests('tests/imports'),

  types() {
    bundleAside();
    // The benchmark's types come from its peers.
    installPackages(join(root, 'bench'));
    for (const project of ['web_demo', 'scripts', 'bench']) bin('tsc', ['--noEmit', '--project', project]);
  },

  js: () => nodeTests('tests/js'),

  package: () => nodeTests('tests/package'),

  browser: () => nodeTests('tests/browser', '--test-concurrency=1'),

  native: (tags) => nativeTests('native', tags),

  /** The library as other CMake projects use it. */
  cmake: () => nodeTests('tests/cmake'),

  /** The committed module and bundles are what the sources build. */
  fresh() {
    build('wasm', ['module']);
    checkFresh('js/generated/module.wasm', 'build/wasm/bindings/module.wasm');
    checkFresh('js/generated/module.cjs', 'build/wasm/bindings/module.js');
    bundleAside();
    const names = ['dist', 'build/dist'].flatMap((folder) =>
      filesIn(folder, /./).map((path) => path.slice(folder.length)),
    );
    for (const name of new Set(names)) checkFresh(`dist${name}`, `build/dist${name}`);
  },

  wasm: (tags) => run(process.execPath, [join(build('wasm', ['tests']), 'tests/cpp/tests.js'), ...tags]),

  /** The Catch2 tests and a brief, seeded run of each fuzzer. */
  sanitized: (tags) => nativeTests('sanitized', tags),

  tidy() {
    /** @type {(folder: string, ...options: string[]) => void} */
    const tidy = (folder, ...options) => {
      const program = ['-clang-tidy-binary', linter.program('clang-tidy')];
      tool('python', [linter.program('run-clang-tidy'), ...program, '-quiet', '-j', jobs, '-p', folder, ...options]);
    };
    const precompiled = ['CMakeFiles/restride', 'tests/cpp/CMakeFiles/properties', 'tests/cpp/CMakeFiles/tests'];
    const targets = precompiled.map((folder) => `${folder}.dir/cmake_pch.hxx.pch`);
    // The tests' main.cpp holds only Catch2's own code.
    tidy(build('tidy', targets, [`-DCMAKE_CXX_COMPILER=${linter.program('clang++')}`]), '(?<!/tests/cpp/main)\\.cpp$');

    // Only Emscripten builds the bindings, and clang-tidy must be told what it would add.
    const sysroot = join(prefix, 'lib', `emscripten-${EMSCRIPTEN}`, 'cache', 'sysroot');
    const flags = ['--target=wasm32-unknown-emscripten', `--sysroot=${sysroot}`, `-isystem${sysroot}/include/compat`];
    tidy(configure('wasm'), ...flags.map((flag) => `-extra-arg=${flag}`), '/bindings/[^/]*\\.cpp$');
  },
};
