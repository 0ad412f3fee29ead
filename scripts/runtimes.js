// Tries the conformance cases in Chromium, Firefox, WebKit, Deno and Bun. Not a part of `npm test`.
// RESTRIDE_WEBKIT, RESTRIDE_DENO and so on name programs that are not on PATH. WebKit needs a display.
import { fail, installPackages, run } from './shell.js';

if (process.argv.length > 2) fail('Usage: node scripts/runtimes.js');
installPackages();
run(process.execPath, ['tests/browser/runtimes.js']);
