import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/shell.js';
import { succeed, temporaryFolder, writeFiles } from './support/project.js';

const NAMES =
  'Tensor arena concat evaluate loadGraph loadModel loadModule loadNode nn saveModule stack tensor vjp zeros';

/** An environment whose PATH has only npm, git and what they call: no compiler, CMake or conda client. */
function withoutToolchain() {
  const folder = temporaryFolder();
  for (const name of ['node', 'npm', 'git', 'sh', 'sed', 'basename', 'uname']) {
    const paths = process.env.PATH.split(delimiter).map((entry) => join(entry, name));
    symlinkSync(paths.find(existsSync), join(folder, name));
  }
  return { ...process.env, PATH: folder };
}

function assertWorks(project) {
  const cases = JSON.parse(readFileSync(join(root, 'tests/fixtures/onnx/cases.json'), 'utf8'));
  const { model } = cases.find(
    ({ feeds, outputs }) => outputs?.y && feeds.x?.dtype === 'float32' && `${feeds.x.shape}` === '3',
  );
  copyFileSync(new URL('support/use.js', import.meta.url), join(project, 'use.mjs'));
  const output = succeed('node', ['--disallow-code-generation-from-strings', 'use.mjs', model], { cwd: project });
  assert.deepEqual(output, { stdout: `${NAMES}\n`, stderr: '' });
}

const readme = readFileSync(join(root, 'README.md'), 'utf8');

/** A new project, in which the README's line that starts with `start` has been run. */
function projectAfter(start) {
  const line = readme.split('\n').find((text) => text.startsWith(start));
  const project = temporaryFolder();
  writeFiles(project, { 'package.json': '{ "private": true }' });
  const quiet = { npm_config_prefer_offline: 'true', npm_config_audit: 'false' };
  const env = { ...withoutToolchain(), ...quiet, CLONE: resolve(root) };
  succeed('sh', ['-c', line.replace('/path/to/restride', '"$CLONE"')], { cwd: project, env });
  return project;
}

test('from a tarball, import and require share their classes and one wasm instance, with no eval', () => {
  assertWorks(projectAfter('npm pack '));
});

const skip = existsSync(join(root, '.git')) ? false : 'this copy of the project is not a git checkout';

test('so they do from a git URL, with nothing to build', { skip }, () => {
  assertWorks(projectAfter('npm install git+'));
});
