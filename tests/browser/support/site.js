// A project that has installed the packed tarball, served with the test pages at /tests/browser/pages/.
import { join } from 'node:path';
import { root } from '../../../scripts/shell.js';
import { runPage } from './browsers.js';
import { serve } from './server.js';

export const BROWSERS = ['chromium', 'firefox'];

/** What `page` (a file of pages/, with any query) reports in `browser`. Other options are those of `runPage`. */
export async function visit(browser, project, page, { headers, ...options } = {}) {
  const server = await serve(project, { headers, mounts: { '/tests': join(root, 'tests') } });
  try {
    return await runPage(browser, server, `/tests/browser/pages/${page}`, options);
  } finally {
    server.close();
  }
}
