// Builds one of the presets in CMakePresets.json, in build/<preset>.
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { installPackages, root } from './shell.js';
import { prefix, tool } from './toolchain.js';

/** @type {(preset: string) => string} */
export function configure(preset) {
  const folder = join(root, 'build', preset);
  installPackages();
  if (!existsSync(join(folder, 'build.ninja'))) {
    const options = ['--preset', preset, `-DCATCH2_HEADERS=${join(prefix, 'include', 'catch2')}`];
    if (preset === 'wasm') tool('emcmake', ['cmake', ...options]);
    else tool('cmake', options);
  }
  return folder;
}

/**
 * Builds `targets`, or all of them, and returns the build's folder.
 * @type {(preset: string, targets?: string[]) => string}
 */
export function build(preset, targets = ['all']) {
  const folder = configure(preset);
  tool('cmake', ['--build', folder, '--parallel', `${availableParallelism()}`, '--target', ...targets]);
  return folder;
}
