// Gets the pinned C++ tools from conda-forge, once, into the user's cache.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fail, root, run } from './shell.js';

const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');

/**
 * A conda environment, in the cache unless the variable RESTRIDE_<NAME> gives its folder.
 * @param {string} name
 * @param {string[]} packages
 */
function environment(name, packages) {
  const pins = createHash('sha256').update(packages.join()).digest('hex').slice(0, 8);
  const prefix = process.env[`RESTRIDE_${name.toUpperCase()}`] ?? join(cache, 'restride', `${name}-${pins}`);
  const stamp = join(prefix, `.restride-${pins}`);

  function install() {
    if (existsSync(stamp)) return;
    const client = ['micromamba', 'mamba', 'conda'].find((program) => spawnSync(program, ['--version']).status === 0);
    if (!client) {
      fail(
        'Building the C++ needs a conda client: micromamba, mamba or conda.\n' +
          'Get one from https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html',
      );
    }
    console.log(`Installing the C++ ${name} (2 GB) into ${prefix}`);
    const channel = ['--override-channels', '-c', 'conda-forge'];
    run(client, ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ...packages]);
    writeFileSync(stamp, '');
  }

  /** The path of one of its programs. The first call installs them. */
  function program(/** @type {string} */ command) {
    install();
    return join(prefix, 'bin', command);
  }

  return { prefix, install, program };
}

// The compiler and Binaryen (package.json) are exact, because the committed wasm must rebuild byte for byte.
export const EMSCRIPTEN = '4.0.9';
export const toolchain = environment('toolchain', [
  `emscripten=${EMSCRIPTEN}`,
  'clang=21.1.8',
  'clangxx=21.1.8',
  'clang-tools=21.1.8',
  'catch2=2.13.9',
  'cmake=4',
  'ninja=1',
]);
export const { prefix } = toolchain;

// Newer than Emscripten allows in its own environment. From 22 on, clang-tidy skips system headers: four times as fast.
export const linter = environment('linter', ['clang-tools=22.1.0', 'clangxx=22.1.0']);

/**
 * Runs a program of the toolchain.
 * @type {import('./shell.js').Runner}
 */
export function tool(name, args, options = {}) {
  const env = {
    // Clang is some 7% quicker with its heap in huge pages.
    GLIBC_TUNABLES: 'glibc.malloc.hugetlb=1',
    ...process.env,
    PATH: join(prefix, 'bin') + delimiter + process.env.PATH,
    // Emscripten's own Binaryen 117 fails at -O3.
    EM_BINARYEN_ROOT: join(root, 'node_modules', 'binaryen'),
  };
  return run(toolchain.program(name), args, { env, ...options });
}
