import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { logFault } from '../log.ts';
import type { Service } from '../peer.ts';
import type { Policy } from '../policy.ts';
import { attachSockets } from '../sockets/upgrade.ts';
import { Connections } from './connections.ts';
import { filesIn } from './files.ts';
import { listenerOf } from './listener.ts';
import { statusOf } from './status.ts';

export interface ServerOptions extends Policy {
  host: string;
  port: number;
  /** The built app. */
  folder: string;
  /** Without one, it serves only the files. */
  service?: Service;
  log: Logger;
}

export interface RunningServer {
  address: AddressInfo;
  /** Closes every connection and tells its visitor. The service is left open. */
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, port, folder, service, origins, limits, log } = options;
  const server = createServer().setTimeout(1000 * limits.idleSeconds);
  const address = () => server.address() as AddressInfo;
  const connections = new Connections(server, options, log);
  server.on('request', listenerOf([statusOf(service, address), filesIn(folder)], origins, log));
  const detach = service && attachSockets(server, { service, connections, policy: options, log });
  // The queue holds a whole school that connects in the same moment.
  await once(server.listen({ port, host, backlog: limits.connections }), 'listening');
  server.on('error', (error) => logFault(log, error, 'A connection could not be accepted'));
  return {
    address: address(),
    async stop() {
      const closed = Promise.all([once(server.close(), 'close'), detach?.()]);
      connections.dropAll();
      await closed;
    },
  };
}
