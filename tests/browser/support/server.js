// A static server on a free loopback port, which also takes the reports that pages post back.
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import sirv from 'sirv';

/**
 * Serves `folder`, with `headers` on every file. `mounts` maps more URL prefixes to folders: `{'/dist': path}`.
 * The body of each POST to /report comes out of `reports` as a 'report' event.
 */
export async function serve(folder, { headers = {}, mounts = {} } = {}) {
  const reports = new EventEmitter();
  const routes = [...Object.entries(mounts), ['', folder]].map(([prefix, path]) => ({
    prefix,
    send: sirv(path, { dev: true }),
  }));
  const server = createServer(async (request, response) => {
    if (request.method === 'POST' && request.url === '/report') {
      reports.emit('report', await text(request));
      response.end();
      return;
    }
    const { prefix, send } = routes.find((route) => request.url.startsWith(`${route.prefix}/`));
    request.url = request.url.slice(prefix.length);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    send(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    reports,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
