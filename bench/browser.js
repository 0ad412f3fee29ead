// @ts-check
// Bundles page.js, serves it on localhost, and collects its results from Chromium or Firefox.
import { EventEmitter } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { runPage } from '../tests/browser/support/browsers.js';
import { serve } from '../tests/browser/support/server.js';

/**
 * @typedef {{contestants: string[], workloads: import('./workload.js').Workload[]}} Order
 * @import {Result} from './race.js'
 */

const TIMEOUT = 30 * 60_000;

/** Only an isolated page gets a clock finer than 0.1 ms in Chromium and 1 ms in Firefox. */
const ISOLATION = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

/** The peers fetch these from beside the page. */
const BINARIES = [
  'onnxruntime-web/dist/ort-wasm-simd-threaded.wasm',
  '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm',
];

/** @param {string} path */
const inBench = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @type {(folder: string, order: Order) => Promise<void>} */
async function buildSite(folder, order) {
  await build({
    entryPoints: [inBench('page.js')],
    outdir: folder,
    bundle: true,
    splitting: true,
    format: 'esm',
    logLevel: 'error',
  });
  for (const path of BINARIES) copyFileSync(inBench(`node_modules/${path}`), join(folder, basename(path)));
  writeFileSync(join(folder, 'order.json'), JSON.stringify(order));
  writeFileSync(
    join(folder, 'index.html'),
    '<!doctype html><meta charset="utf-8"><script type="module" src="page.js"></script>',
  );
}

/** @type {(browser: string, order: Order, onResult: (result: Result) => void) => Promise<void>} */
export async function raceInBrowser(browser, order, onResult) {
  const folder = mkdtempSync(join(tmpdir(), 'restride-bench-'));
  const server = await serve(folder, { headers: ISOLATION });
  const lastReport = new EventEmitter();
  server.reports.on('report', (body) => {
    const { progress } = JSON.parse(body);
    if (progress) onResult(progress);
    else lastReport.emit('report', body);
  });
  try {
    await buildSite(folder, order);
    await runPage(browser, { url: server.url, reports: lastReport }, '/', { timeout: TIMEOUT });
  } finally {
    server.close();
    rmSync(folder, { recursive: true });
  }
}
