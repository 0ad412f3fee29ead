// Projects outside the checkout that depend on restride, as a user's would.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { root } from '../../../scripts/shell.js';

/** An empty folder that lasts as long as this process. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'restride-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Writes `{path: text}` under `folder`. */
export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** Runs a program that must succeed, and returns its `stdout` and `stderr`. */
export function succeed(program, args, options) {
  const { status, error, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8', ...options });
  assert.equal(status, 0, `${program} ${args.join(' ')} failed:\n${error ?? stdout + stderr}`);
  return { stdout, stderr };
}

/** The path of a command from the checkout's own dev packages. */
export const tool = (name) => join(root, 'node_modules', '.bin', name);

/** Runs `npm pack`, and returns the tarball's path. */
export function pack() {
  const folder = temporaryFolder();
  const { stdout } = succeed('npm', ['pack', '--pack-destination', folder], { cwd: root });
  return join(folder, stdout.trim().split('\n').at(-1));
}

/** The folder of a new project that has installed `source`: a tarball, or anything else that npm takes. */
export function projectWith(source = pack(), env = process.env) {
  const folder = temporaryFolder();
  writeFiles(folder, { 'package.json': '{ "private": true }' });
  succeed('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', source], { cwd: folder, env });
  return folder;
}
