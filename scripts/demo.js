// Builds the demo into build/demo and serves it on localhost. Usage: npm run demo [-- --port 8080]
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { fail, installPackages, root } from './shell.js';

const USAGE = 'Usage: npm run demo [-- --port N], where N is 1 to 65535, or 0 for any free port';

/** @returns {number} */
function chosenPort() {
  try {
    const { port } = parseArgs({ options: { port: { type: 'string', default: '8080' } } }).values;
    if (!/^\d+$/.test(port) || Number(port) > 65535) throw new RangeError(`'${port}' is not a port`);
    return Number(port);
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n${USAGE}`);
  }
}

const port = chosenPort();
installPackages();
// Both need packages that may have been installed just now.
const { default: sirv } = await import('sirv');
const { buildDemo } = await import('../web_demo/build.js');

const folder = join(root, 'build', 'demo');
rmSync(folder, { recursive: true, force: true });
await buildDemo(folder);

const server = createServer(sirv(folder, { dev: true }));
await once(server.listen(port, '127.0.0.1'), 'listening').catch((error) =>
  fail(`Cannot serve the demo: ${error.message}\n${USAGE}`),
);
const address = /** @type {import('node:net').AddressInfo} */ (server.address());
console.log(`The demo is at http://localhost:${address.port}/ (Ctrl+C stops it). Its files are in build/demo.`);
