import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { sharedSitesOf, sitesOf } from './addresses.js';
import { serveFiles } from './files.js';
import { attachRelay, describeRelay } from './relay.js';

const BUILD = fileURLToPath(new URL('../../dist', import.meta.url));

function explain(error, { host, port }) {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Choose another with --port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose another with --port.`;
    default:
      return `Cannot listen on ${host} (${error.code}). --host takes an address of this computer.`;
  }
}

export async function serve({ host, port, hasRelay }) {
  const files = serveFiles(BUILD);
  const server = createServer((request, response) => {
    if (hasRelay && request.url === '/relay.json') describeRelay(response, sharedSitesOf(server));
    else files(request, response);
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    throw new Error(explain(cause, { host, port }), { cause });
  }
  if (hasRelay) await attachRelay(server);
  for (const site of sitesOf(server)) console.log(`Ochimono is at ${site}`);
  if (sharedSitesOf(server).length > 0) {
    console.log('Another device can play there, but it needs HTTPS to install or play offline.');
  }
}
