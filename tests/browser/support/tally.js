// Runs conformance cases where there is no test runner: in a page, in Deno, in Bun.
import { runCase } from '../../js/support/cases.js';

/** How many of `cases` pass, and the first few that do not. */
export function tally(restride, cases) {
  const failures = cases.flatMap((testCase) => {
    try {
      runCase(restride, testCase);
      return [];
    } catch (error) {
      return [`${testCase.dtype} [${testCase.shape}] ${JSON.stringify(testCase.calls)}: ${error}`];
    }
  });
  return { passed: cases.length - failures.length, failures: failures.slice(0, 5) };
}
