// Carries the messages of one WebSocket to and from the service, within the limits.
import type { Logger } from 'pino';
import type { WebSocket } from 'ws';
import type { Limits } from '../limits.ts';
import { logFault, type warnerOf } from '../log.ts';
import type { Peer, Service, Visitor } from '../peer.ts';
import { allowanceOf } from '../allowance.ts';

export const CLOSE_CODES = { done: 1000, stopping: 1001, notText: 1003, limit: 1008, fault: 1011 };

/** In the idle time. Counting pings, and not seconds, blames no client for a stall of the server. */
const PINGS = 3;

interface Host {
  service: Service;
  limits: Limits;
  log: Logger;
  warn: ReturnType<typeof warnerOf>;
}

/** Gives no visitor if the service failed to make one. */
export function visit(
  socket: WebSocket,
  caller: Omit<Peer, 'send' | 'close'>,
  { service, limits, log, warn }: Host,
): Visitor | undefined {
  const isOpen = () => socket.readyState === socket.OPEN;
  const isAllowed = allowanceOf(limits.messagesASecond);
  let pings = 0;
  let unansweredPings = 0;

  /** A client that breaks a limit may never answer a close, so it is not waited for. */
  function drop(code: number, why: string): void {
    warn(`Dropped a client that ${why}`, { address: caller.address });
    socket.close(code);
    socket.terminate();
  }

  function fail(error: unknown): void {
    logFault(log, error, 'A connection was closed by a fault in the server');
    socket.close(CLOSE_CODES.fault);
  }

  function send(text: string): void {
    if (!isOpen()) return;
    // Only what already waits is counted, so that one long message, such as a replay, can go.
    if (socket.bufferedAmount > limits.backlogBytes) drop(CLOSE_CODES.limit, 'stopped reading');
    else socket.send(text);
  }

  /** Counts a frame of any kind, and says whether to heed it. */
  function hear(): boolean {
    unansweredPings = 0;
    if (!isAllowed()) drop(CLOSE_CODES.limit, 'sent too many messages');
    return isOpen();
  }

  // `ws` has already closed the connection, with a code that says why.
  socket.on('error', ({ code }: NodeJS.ErrnoException) =>
    warn('Dropped a client that sent a bad or long message', { address: caller.address, code }),
  );

  let visitor: Visitor;
  try {
    visitor = service.connect({ ...caller, send, close: () => socket.close(CLOSE_CODES.done) });
  } catch (error) {
    fail(error);
    return undefined;
  }

  // Each connection has its own timer, so that thousands of pings do not go in one moment.
  const timer = setInterval(
    () => {
      if (++pings >= PINGS && !visitor.isInRoom) socket.close(CLOSE_CODES.limit);
      if (++unansweredPings >= PINGS) socket.terminate();
      else socket.ping();
    },
    (1000 * limits.idleSeconds) / PINGS,
  );

  socket.on('ping', hear).on('pong', hear);
  socket.on('message', (data: Buffer, isBinary) => {
    if (!hear()) return;
    if (isBinary) return drop(CLOSE_CODES.notText, 'sent something other than text');
    try {
      visitor.receive(data.toString());
    } catch (error) {
      fail(error);
    }
  });
  socket.on('close', () => {
    clearInterval(timer);
    try {
      visitor.closed();
    } catch (error) {
      fail(error);
    }
  });
  return visitor;
}
