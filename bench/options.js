// @ts-check
// The benchmark's command line.
import { parseArgs } from 'node:util';
import { roster } from './contestants/index.js';

const USAGE = `Usage: npm run bench -- [FILTER...] [OPTIONS]

Times the workloads of bench/workloads.json whose names contain a FILTER, or all of them.

  --only A,B,...  the contestants, of: ${Object.keys(roster).join(', ')}
  --quick         restride, copy and loop alone, and nothing that needs new processes
  --browser NAME  run the workloads in chromium or firefox
  --ragged        time the workloads of bench/ragged.json: other dtypes, and odd sizes
  --recipes       time the recipes of docs/recipes.md beside their plain loops
  --sweep         time random layouts (those whose code contains every FILTER), then sizes 1023 to 1025
    --seed N      the seed of the first case; each later one has the next (default 1)
    --count N     the number of cases (default 200); --seed N --count 1 runs a row again
    --rows N      how many of the slowest to list (default 15)
  --publish       write this run's tables and chart into docs/

Results also go to build/bench/.`;

/** @type {(message: string) => never} */
function refuse(message) {
  console.error(`${message}\n\n${USAGE}`);
  process.exit(2);
}

/** @type {(name: string, text: string, least: number) => number} */
function wholeNumber(name, text, least) {
  const value = Number(text);
  return /^\d{1,9}$/.test(text) && value >= least
    ? value
    : refuse(`--${name} takes a whole number from ${least}, not "${text}"`);
}

function parse() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        only: { type: 'string' },
        quick: { type: 'boolean' },
        browser: { type: 'string' },
        ragged: { type: 'boolean' },
        recipes: { type: 'boolean' },
        sweep: { type: 'boolean' },
        seed: { type: 'string' },
        count: { type: 'string' },
        rows: { type: 'string' },
        publish: { type: 'boolean' },
        help: { type: 'boolean', short: 'h' },
      },
    });
  } catch (error) {
    return refuse(/** @type {Error} */ (error).message);
  }
}

/** @typedef {ReturnType<typeof readOptions>} Options */
export function readOptions() {
  const { values, positionals: filters } = parse();
  const { only, quick, browser, ragged, recipes, sweep, seed, count, rows, publish, help } = values;
  if (help) {
    console.log(USAGE);
    process.exit(0);
  }
  const everyone = Object.keys(roster);
  const picked = only?.split(',') ?? (quick ? ['restride', 'copy', 'loop'] : everyone);
  for (const name of picked) if (!everyone.includes(name)) refuse(`there is no contestant "${name}"`);
  if (browser !== undefined && !['chromium', 'firefox'].includes(browser)) refuse(`there is no browser "${browser}"`);
  if ([browser, ragged, recipes, sweep].filter(Boolean).length > 1)
    refuse('choose one of --browser, --ragged, --recipes and --sweep');
  if (only && (recipes || sweep)) refuse('--recipes and --sweep have their own contestants, so take no --only');
  if (!sweep && (seed ?? count ?? rows)) refuse('--seed, --count and --rows go with --sweep');
  if (publish && (only || quick || filters.length > 0))
    refuse('--publish takes a whole run: no FILTER, --only or --quick');
  return {
    /** @type {'node' | 'browser' | 'ragged' | 'recipes' | 'sweep'} */
    suite: browser ? 'browser' : ragged ? 'ragged' : recipes ? 'recipes' : sweep ? 'sweep' : 'node',
    contestants: everyone.filter((name) => picked.includes(name)),
    seed: wholeNumber('seed', seed ?? '1', 0),
    count: wholeNumber('count', count ?? '200', 1),
    rows: wholeNumber('rows', rows ?? '15', 1),
    browser: browser ?? '',
    filters,
    quick,
    publish,
  };
}
