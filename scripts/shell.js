// What every script needs: the project's root, running a program, and installing npm packages.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {(name: string, args: string[], options?: import('node:child_process').SpawnSyncOptions) => unknown} Runner */

export const root = fileURLToPath(new URL('..', import.meta.url));

/** @type {(message: string) => never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a program in the project's root, and ends this script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} options
 */
export function run(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (result.status !== 0) fail(`${program} failed: ${result.error?.message ?? result.signal ?? result.status}`);
  return result;
}

/** Installs the packages of `folder`'s lock file, unless they are there already. */
export function installPackages(folder = root) {
  const installed = join(folder, 'node_modules', '.package-lock.json');
  const wanted = statSync(join(folder, 'package-lock.json')).mtimeMs;
  if (existsSync(installed) && statSync(installed).mtimeMs >= wanted) return;
  const options = { cwd: folder, shell: process.platform === 'win32' };
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--loglevel=error'], options);
}

/**
 * Runs a command of an installed npm package.
 * @type {Runner}
 */
export function bin(name, args, options) {
  return run(join(root, 'node_modules', '.bin', name), args, options);
}
