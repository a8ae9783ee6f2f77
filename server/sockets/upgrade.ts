// Decides which requests become WebSockets.
import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Logger } from 'pino';
import { WebSocketServer } from 'ws';
import { callerOf, isAllowedOrigin } from '../http/caller.ts';
import type { Connections } from '../http/connections.ts';
import { warnerOf } from '../log.ts';
import type { Service } from '../peer.ts';
import type { Policy } from '../policy.ts';
import { CLOSE_CODES, visit } from './visit.ts';

/** Of the connections. The rest are kept for those who come back to a match. */
const OPEN_SHARE = 0.9;

interface SocketOptions {
  service: Service;
  connections: Connections;
  policy: Policy;
  log: Logger;
  /** For a site that is not at the root of its host. */
  path?: string;
}

/**
 * Node gives every request with an Upgrade header to the `upgrade` listeners, with no way to
 * decline. So this hands the connection back to the server, with the same request less that header.
 */
function answerAsUsual(server: Server, request: IncomingMessage, rest: Buffer): void {
  const { method, url, httpVersion, headers, socket } = request;
  const fields = Object.entries({ ...headers, connection: 'close' })
    .filter(([name]) => name !== 'upgrade')
    .map(([name, value]) => `${name}: ${String(value)}\r\n`);
  const head = `${method} ${url} HTTP/${httpVersion}\r\n${fields.join('')}\r\n`;
  socket.unshift(Buffer.concat([Buffer.from(head, 'latin1'), rest]));
  server.emit('connection', socket);
}

/** Gives a server's WebSockets to the service, until the function that it returns is called. */
export function attachSockets(server: Server, options: SocketOptions): () => Promise<void> {
  const { service, connections, policy, log, path = '/socket' } = options;
  const { limits } = policy;
  const warn = warnerOf(log);
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: limits.messageBytes,
    verifyClient({ req: request }, answer) {
      const isAllowed = isAllowedOrigin(request, policy);
      if (!isAllowed) {
        const origin = URL.parse(request.headers.origin ?? '')?.origin;
        warn('Refused a site that --allow-origin does not list', { origin });
      }
      answer(isAllowed, 403);
    },
  });

  function upgrade(request: IncomingMessage, _: Duplex, rest: Buffer): void {
    const isWebSocket = request.headers.upgrade?.toLowerCase() === 'websocket';
    if (!isWebSocket || request.url?.split('?')[0] !== path) {
      // Vite's development server has a WebSocket of its own.
      const isForAnother = isWebSocket && server.listenerCount('upgrade') > 1;
      if (!isForAnother) answerAsUsual(server, request, rest);
      return;
    }
    const caller = callerOf(request, policy);
    if (!connections.admit(request.socket, caller.address)) return;
    sockets.handleUpgrade(request, request.socket, rest, (socket) => {
      const isSpare = sockets.clients.size > OPEN_SHARE * limits.connections;
      const visitor = visit(socket, { ...caller, isSpare }, { service, limits, log, warn });
      if (visitor) connections.assign(request.socket, visitor);
    });
  }

  server.on('upgrade', upgrade);
  return async () => {
    server.off('upgrade', upgrade);
    for (const socket of sockets.clients) {
      // The client is told why, but its answer is not waited for.
      socket.close(CLOSE_CODES.stopping);
      socket.terminate();
    }
    sockets.close();
    await once(sockets, 'close');
  };
}
