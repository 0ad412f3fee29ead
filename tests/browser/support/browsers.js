// Finds and starts the browsers that are installed on this machine. Chromium and Firefox cannot look up host names.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const PROGRAMS = {
  chromium: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
  firefox: ['firefox-esr', 'firefox'],
  webkit: ['MiniBrowser'],
};

/** Milliseconds. Only a test that is going to fail waits this long, so it is set for the slowest machine. */
const PATIENCE = 300_000;

const settingFor = (name) => `RESTRIDE_${name.toUpperCase()}`;

/** The program that the setting RESTRIDE_<NAME> names, or else the first of `programs` on PATH. */
export function findProgram(name, programs = PROGRAMS[name] ?? [name]) {
  const chosen = process.env[settingFor(name)];
  const folders = (process.env.PATH ?? '').split(delimiter);
  return chosen || programs.flatMap((program) => folders.map((folder) => join(folder, program))).find(existsSync);
}

const notFound = (name) => `${name} is not on PATH: install it, or set ${settingFor(name)} to its program`;

function requireProgram(name) {
  const program = findProgram(name);
  if (!program) throw new Error(notFound(name));
  return program;
}

/** A value for node:test's `skip` option. Under CI nothing skips, so a missing browser fails the test. */
export function skipWithout(name) {
  return process.env.CI || findProgram(name) ? false : notFound(name);
}

/** A browser's version, such as '140.0.7339.80'. */
export function browserVersion(name) {
  const line = execFileSync(requireProgram(name), ['--version'], { encoding: 'utf8', stdio: 'pipe' });
  return line.match(/\d[\w.]+/)[0];
}

const DISABLED_FEATURES = [
  // Each window would load these as pages of their own, which is half of what it costs.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This list replaces Playwright's, so it repeats what keeps the browser steady and off the network.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

/** A Playwright browser. */
export function launchChromium(args = []) {
  return chromium.launch({
    executablePath: requireProgram('chromium'),
    args: [
      '--disable-quic',
      `--disable-features=${DISABLED_FEATURES}`,
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
      ...args,
    ],
  });
}

/** A page of a Playwright browser, whose waits allow for a busy machine. */
export async function newPage(browser, options) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(PATIENCE);
  return page;
}

// Each opener shows `url`, and gives `close()` and a promise, `ended`, that settles if the browser or page dies.

async function openInChromium(url, { args }) {
  const browser = await launchChromium(args);
  const page = await newPage(browser);
  await page.goto(url, { waitUntil: 'commit' });
  return { ended: new Promise((resolve) => page.on('crash', resolve)), close: () => browser.close() };
}

const FIREFOX_PREFERENCES = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.max_script_run_time': 0,
};

// Playwright's usual protocol needs its own patched Firefox, so the stock one is only pointed at a page.
function openInFirefox(url, { preferences }) {
  const program = requireProgram('firefox');
  const profile = mkdtempSync(join(tmpdir(), 'restride-firefox-'));
  const lines = Object.entries({ ...FIREFOX_PREFERENCES, ...preferences }).map(
    ([name, value]) => `user_pref(${JSON.stringify(name)}, ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(profile, 'user.js'), lines.join(''));
  const firefox = spawn(program, ['--headless', '--no-remote', '--profile', profile, url], { stdio: 'ignore' });
  const ended = once(firefox, 'exit');
  return {
    ended,
    async close() {
      firefox.kill();
      await ended;
      rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}

// WebKitGTK's own small browser. It needs a display.
function openInWebKit(url) {
  const webkit = spawn(requireProgram('webkit'), [url], { stdio: 'ignore' });
  const ended = once(webkit, 'exit');
  return {
    ended,
    async close() {
      webkit.kill();
      await ended;
    },
  };
}

/** The result that a page posts to `server` with `report` (report.js). Rejects if `ended` settles first. */
export async function nextReport(server, ended, timeout = PATIENCE) {
  const [body] = await Promise.race([
    once(server.reports, 'report', { signal: AbortSignal.timeout(timeout) }),
    ended.then(() => Promise.reject(new Error('the browser ended before the page reported'))),
  ]);
  const { result, error } = JSON.parse(body);
  if (error) throw new Error(`the page failed: ${error}`);
  return result;
}

/**
 * Opens `path` of `server` (server.js) in a fresh 'chromium', 'firefox' or 'webkit', and returns what the page reports.
 * Options: `timeout` in milliseconds, Chromium's `args`, Firefox's `preferences`.
 */
export async function runPage(name, server, path, options = {}) {
  const open = { chromium: openInChromium, firefox: openInFirefox, webkit: openInWebKit }[name];
  const opening = Promise.resolve(open(server.url + path, options));
  try {
    const ended = opening.then((browser) => browser.ended);
    return await nextReport(server, ended, options.timeout);
  } finally {
    await (await opening).close();
  }
}
