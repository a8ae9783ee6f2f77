import { once } from 'node:events';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { serveFiles } from './files.js';
import { EVERY_INTERFACE } from './options.js';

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

function hostsOf({ address, family }) {
  if (address !== EVERY_INTERFACE) return [family === 'IPv6' ? `[${address}]` : address];
  return Object.values(networkInterfaces())
    .flat()
    .filter((each) => each.family === 'IPv4')
    .map((each) => each.address);
}

export async function serve({ host, port }) {
  const server = createServer(serveFiles(BUILD));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    throw new Error(explain(cause, { host, port }), { cause });
  }
  const bound = server.address();
  const hosts = hostsOf(bound);
  for (const each of hosts) console.log(`Ochimono is at http://${each}:${bound.port}/`);
  if (hosts.some((each) => !each.startsWith('127.') && each !== '[::1]')) {
    console.log('Another device can play there, but it needs HTTPS to install or play offline.');
  }
}
