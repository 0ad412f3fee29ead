// Gets the pinned C++ toolchain from conda-forge, once, into the user's cache.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fail, root, run } from './shell.js';

// The compiler and Binaryen (package.json) are exact, because the committed wasm must rebuild byte for byte.
export const EMSCRIPTEN = '4.0.9';
const PACKAGES = [
  `emscripten=${EMSCRIPTEN}`,
  'clang=21.1.8',
  'clangxx=21.1.8',
  'clang-tools=21.1.8',
  'catch2=2.13.9',
  'cmake=4',
  'ninja=1',
];

const pins = createHash('sha256').update(PACKAGES.join()).digest('hex').slice(0, 8);
const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
export const prefix = process.env.RESTRIDE_TOOLCHAIN ?? join(cache, 'restride', `toolchain-${pins}`);

function install() {
  const client = ['micromamba', 'mamba', 'conda'].find((name) => spawnSync(name, ['--version']).status === 0);
  if (!client) {
    fail(
      'Building the C++ needs a conda client: micromamba, mamba or conda.\n' +
        'Get one from https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html',
    );
  }
  console.log(`Installing the C++ toolchain (2 GB) into ${prefix}`);
  run(client, [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--override-channels',
    '-c',
    'conda-forge',
    ...PACKAGES,
  ]);
}

/**
 * Runs a program of the toolchain, installing the toolchain first if it is missing.
 * @type {import('./shell.js').Runner}
 */
export function tool(name, args, options = {}) {
  const stamp = join(prefix, `.restride-${pins}`);
  if (!existsSync(stamp)) {
    install();
    writeFileSync(stamp, '');
  }
  const env = {
    ...process.env,
    PATH: join(prefix, 'bin') + delimiter + process.env.PATH,
    // Emscripten's own Binaryen 117 fails at -O3.
    EM_BINARYEN_ROOT: join(root, 'node_modules', 'binaryen'),
  };
  return run(join(prefix, 'bin', name), args, { env, ...options });
}
