import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Logger } from 'pino';
import { warnerOf } from '../log.ts';
import type { Visitor } from '../peer.ts';
import type { Policy } from '../policy.ts';
import { addressOfSocket } from './caller.ts';

/** A browser waits for each answer before it asks again. Every answer that waits holds a file in memory. */
const MAX_UNANSWERED = 4;

interface Connection {
  readonly socket: Socket;
  /** Behind a proxy it has none until it becomes a WebSocket, since many callers may share it. */
  address?: string;
  visitor?: Visitor;
  unanswered: number;
}

/**
 * Keeps a server's connections within the limits. A school shares one address, so at a limit it is
 * the connection that has been idle longest that goes. The newcomer goes only if all others are in rooms.
 */
export class Connections {
  /** This and each set of `#byAddress` are in the order of their last requests. */
  readonly #all = new Map<Socket, Connection>();
  readonly #byAddress = new Map<string, Set<Connection>>();
  readonly #policy: Policy;
  readonly #warn: ReturnType<typeof warnerOf>;

  constructor(server: Server, policy: Policy, log: Logger) {
    this.#policy = policy;
    this.#warn = warnerOf(log);
    server.on('connection', (socket: Socket) => this.#accept(socket));
    server.prependListener('request', (request, response) => this.#ask(request, response));
  }

  /** Counts a connection that is to be a WebSocket against its caller. False if there is no room for it. */
  admit(socket: Socket, address: string): boolean {
    const connection = this.#all.get(socket);
    if (connection) this.#putLast(connection, address);
    return !socket.destroyed;
  }

  /** From now on the connection is idle only while its visitor is in no room. */
  assign(socket: Socket, visitor: Visitor): void {
    const connection = this.#all.get(socket);
    if (connection) connection.visitor = visitor;
  }

  dropAll(): void {
    for (const socket of this.#all.keys()) socket.destroy();
  }

  #accept(socket: Socket): void {
    // One that was refused an upgrade is announced a second time.
    if (this.#all.has(socket)) return;
    const connection = { socket, unanswered: 0 };
    socket.once('close', () => this.#forget(connection));
    this.#putLast(connection, this.#policy.trustsProxy ? undefined : addressOfSocket(socket));
  }

  #ask({ socket }: IncomingMessage, response: ServerResponse): void {
    const connection = this.#all.get(socket);
    if (!connection) return;
    response.once('finish', () => connection.unanswered--);
    if (++connection.unanswered > MAX_UNANSWERED) this.#drop(connection);
    else this.#putLast(connection, connection.address);
  }

  #putLast(connection: Connection, address: string | undefined): void {
    const { addressConnections, connections } = this.#policy.limits;
    this.#forget(connection);
    connection.address = address;
    this.#all.set(connection.socket, connection);
    if (address !== undefined) {
      const neighbours = (this.#byAddress.get(address) ?? new Set()).add(connection);
      this.#byAddress.set(address, neighbours);
      if (neighbours.size > addressConnections) {
        this.#warn('An address is at its limit of connections', { address });
        this.#dropFirstIdle(neighbours);
      }
    }
    if (this.#all.size > connections) {
      this.#warn('The server is at its limit of connections', { connections });
      this.#dropFirstIdle(this.#all.values());
    }
  }

  #dropFirstIdle(connections: Iterable<Connection>): void {
    for (const each of connections) if (!each.visitor?.isInRoom) return this.#drop(each);
  }

  /** It is forgotten at once, because more may come before its `close` event. */
  #drop(connection: Connection): void {
    this.#forget(connection);
    connection.socket.destroy();
  }

  #forget(connection: Connection): void {
    const { socket, address } = connection;
    this.#all.delete(socket);
    if (address === undefined) return;
    const neighbours = this.#byAddress.get(address);
    neighbours?.delete(connection);
    if (neighbours?.size === 0) this.#byAddress.delete(address);
  }
}
