// Each bundler builds the manual's example and one that uses every entry point, with no configuration.
import assert from 'node:assert/strict';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { promisify } from 'node:util';
import { createLogger, createServer } from 'vite';
import webpack from 'webpack';
import { projectWith, succeed, temporaryFolder, tool, writeFiles } from '../package/support/project.js';
import { launchChromium, newPage, skipWithout } from './support/browsers.js';
import {
  assertExamplesWork,
  EXAMPLE_OUTPUT,
  exampleFiles,
  loadersExample,
  POLICY,
  pageWith,
} from './support/examples.js';
import { BROWSERS } from './support/site.js';

const SOURCES = {
  core: exampleFiles['src/index.js'],
  loaders: loadersExample((entry) => (entry ? `restride/${entry}` : 'restride')),
};

const project = projectWith();

/** Each builds src/index.js into dist/, with a page, and returns its warnings as text. */
const BUNDLERS = {
  vite() {
    // Only because the page will be served from a subfolder.
    const base = '--base=./';
    return succeed(tool('vite'), ['build', base, '--logLevel=warn'], { cwd: project }).stderr;
  },
  async webpack() {
    const stats = await promisify(webpack)({
      mode: 'production',
      context: project,
      output: { path: join(project, 'dist') },
    });
    writeFiles(project, { 'dist/index.html': '<!doctype html><output></output><script src="main.js"></script>' });
    return [...stats.compilation.errors, ...stats.compilation.warnings].join('\n');
  },
  esbuild() {
    writeFiles(project, { 'dist/index.html': pageWith('index.js') });
    const args = ['src/index.js', '--bundle', '--minify', '--outdir=dist', '--log-level=warning'];
    return succeed(tool('esbuild'), args, { cwd: project }).stderr;
  },
};

const useSource = (source) => writeFiles(project, { 'index.html': pageWith('/src/index.js'), 'src/index.js': source });

describe('bundlers', () => {
  const site = temporaryFolder();
  const pages = [];

  for (const [bundler, build] of Object.entries(BUNDLERS)) {
    for (const [name, source] of Object.entries(SOURCES)) {
      pages.push(`${bundler}-${name}/index.html`);
      test(`${bundler} builds the ${name} with no warning`, async () => {
        useSource(source);
        const warnings = await build();
        renameSync(join(project, 'dist'), join(site, `${bundler}-${name}`));
        assert.equal(warnings, '');
      });
    }
  }

  for (const browser of BROWSERS) {
    test(`what they built runs in ${browser}, under the strict policy`, { skip: skipWithout(browser) }, async () => {
      await assertExamplesWork(browser, site, pages, { headers: POLICY });
    });
  }

  test("Vite's dev server serves it with no warning", { skip: skipWithout('chromium') }, async (context) => {
    useSource(SOURCES.loaders);
    const warnings = [];
    const warn = (message) => warnings.push(message);
    const customLogger = { ...createLogger('silent'), warn, warnOnce: warn, error: warn };
    const server = await createServer({ root: project, customLogger, server: { host: '127.0.0.1', port: 0 } });
    context.after(() => server.close());
    await server.listen();
    const browser = await launchChromium();
    context.after(() => browser.close());
    const page = await newPage(browser);
    await page.goto(server.resolvedUrls.local[0]);
    assert.equal(await page.textContent('output:not(:empty)'), EXAMPLE_OUTPUT);
    assert.deepEqual(warnings, []);
  });
});
