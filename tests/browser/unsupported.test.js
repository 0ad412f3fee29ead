// Real browsers, set up so that they cannot run the library: the error must say why, in the manual's words.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { projectWith } from '../package/support/project.js';
import { skipWithout } from './support/browsers.js';
import { manual } from './support/examples.js';
import { BROWSERS, visit } from './support/site.js';

const project = projectWith();

async function assertRefused(browser, options, cause) {
  const [, words] = manual.match(new RegExp(`^\\| ${cause} +\\| \`(.*)\``, 'm'));
  const error = await visit(browser, project, 'loading.html', options);
  assert(error.startsWith(`TypeError: restride needs WebAssembly SIMD, but ${words}`), error);
}

for (const browser of BROWSERS) {
  test(`a policy without 'wasm-unsafe-eval' in ${browser}`, { skip: skipWithout(browser) }, async () => {
    const headers = { 'Content-Security-Policy': "default-src 'self'" };
    await assertRefused(browser, { headers }, 'a Content-Security-Policy');
  });
}

test('WebAssembly turned off in firefox', { skip: skipWithout('firefox') }, async () => {
  await assertRefused('firefox', { preferences: { 'javascript.options.wasm': false } }, 'WebAssembly is turned off');
});

const skip = process.arch === 'x64' ? skipWithout('chromium') : 'only on x64 can V8 be made to lack SIMD';

test('a processor without SIMD in chromium', { skip }, async () => {
  const args = ['--js-flags=--no-enable-sse4-1 --no-enable-ssse3'];
  await assertRefused('chromium', { args }, 'an old browser or processor');
});
