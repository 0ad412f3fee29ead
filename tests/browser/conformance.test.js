import assert from 'node:assert/strict';
import { before, describe, test } from 'node:test';
import { skipWithoutShared } from '../js/support/shared.js';
import { skipWithout } from './support/browsers.js';
import { conformanceProject } from './support/conformance.js';
import { POLICY } from './support/examples.js';
import { BROWSERS, visit } from './support/site.js';

describe('the conformance cases pass, with no eval and no isolation', { skip: skipWithoutShared }, () => {
  let project;
  let count;
  before(() => {
    ({ project, count } = conformanceProject());
  });

  for (const browser of BROWSERS) {
    test(`in ${browser}`, { skip: skipWithout(browser) }, async () => {
      const all = { passed: count, failures: [] };
      assert.deepEqual(await visit(browser, project, 'conformance.html', { headers: POLICY }), {
        module: all,
        script: all,
        allowsEval: false,
        crossOriginIsolated: false,
      });
    });
  }
});
