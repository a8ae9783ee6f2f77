// The built-in relay: an MQTT broker on a WebSocket, which passes a room's packets on and does no more.
import { once } from 'node:events';
import { Duplex } from 'node:stream';
import { Aedes } from 'aedes';
import mqttPacket from 'mqtt-packet';
import { WebSocketServer } from 'ws';

export const LIMITS = {
  /** The app's largest packet, with room for its topic. */
  packetBytes: 16_100,
  /** For each connection. A player sends some seven packets a second. */
  packetsASecond: 100,
  bytesASecond: 200_000,
  /** WebSocket messages, pings among them. A client may send one packet in several. */
  messagesASecond: 1000,
  subscriptions: 4,
  connections: 2000,
  /** What may wait for a client that has stopped reading, before it is dropped. */
  backlogBytes: 128_000,
  /** A client that says nothing for this long is dropped. The app pings far more often. */
  idleMs: 120_000,
};

const TOPIC = /^ochimono\/[\da-f]{20}\/(0|1|ask|all)$/;
const NOTHING = Buffer.alloc(0);

/** Nothing is allowed that would make the relay keep a message or a session. */
function isAllowed(packet, topics, limits) {
  switch (packet.cmd) {
    case 'connect':
      return !packet.will && packet.clean;
    case 'publish':
      return TOPIC.test(packet.topic) && !packet.retain && packet.qos === 0;
    case 'subscribe':
      return packet.subscriptions.every(
        ({ topic, qos }) =>
          TOPIC.test(topic) && qos === 0 && topics.add(topic).size <= limits.subscriptions,
      );
    default:
      return ['unsubscribe', 'pingreq', 'disconnect'].includes(packet.cmd);
  }
}

/** Gives a function that takes each message of one client, and is false once a limit is broken. */
function makeGuard(limits) {
  const parser = mqttPacket.parser();
  const topics = new Set();
  let second = { began: -Infinity };
  let isValid = true;
  parser.on('error', () => (isValid = false));
  parser.on('packet', (packet) => {
    isValid &&=
      ++second.packets <= limits.packetsASecond &&
      packet.length <= limits.packetBytes &&
      isAllowed(packet, topics, limits);
  });
  return (bytes) => {
    const now = performance.now();
    if (now - second.began >= 1000) second = { began: now, packets: 0, bytes: 0, messages: 0 };
    isValid &&=
      ++second.messages <= limits.messagesASecond &&
      (second.bytes += bytes.length) <= limits.bytesASecond;
    // The parser would keep every empty piece.
    if (!isValid || bytes.length === 0) return isValid;
    // What the parser has left over is the start of a packet, which might otherwise never end.
    const unfinished = parser.parse(bytes);
    return (isValid &&= unfinished <= limits.packetBytes);
  };
}

/** The socket as a stream for the broker. It is closed as soon as it breaks a limit. */
function guardedStream(socket, limits) {
  const accepts = makeGuard(limits);
  const stream = new Duplex({
    read: () => undefined,
    // A write never waits. The broker would hold everyone's packets up behind one slow reader.
    writableHighWaterMark: limits.backlogBytes,
    writev(pieces, done) {
      if (socket.bufferedAmount > limits.backlogBytes) socket.terminate();
      else socket.send(Buffer.concat(pieces.map(({ chunk }) => chunk)));
      done();
    },
  });
  const idle = setTimeout(() => socket.terminate(), limits.idleMs).unref();
  socket.on('message', (bytes) => {
    idle.refresh();
    if (!accepts(bytes) || stream.readableLength > limits.backlogBytes) socket.terminate();
    else stream.push(bytes);
  });
  for (const control of ['ping', 'pong']) {
    socket.on(control, () => accepts(NOTHING) || socket.terminate());
  }
  socket.on('error', () => socket.terminate());
  socket.on('close', () => {
    clearTimeout(idle);
    stream.destroy();
  });
  stream.on('close', () => socket.terminate());
  return stream;
}

/** Answers WebSocket requests for `path` on an http server, until the function that it gives is called. */
export async function attachRelay(server, { path = '/mqtt', limits = LIMITS } = {}) {
  const broker = await Aedes.createBroker();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.bytesASecond });
  const upgrade = (request, socket, head) => {
    if (request.url !== path) {
      // Under the development server, another listener answers the rest.
      if (server.listenerCount('upgrade') === 1) socket.destroy();
    } else if (sockets.clients.size >= limits.connections) {
      socket.destroy();
    } else {
      sockets.handleUpgrade(request, socket, head, (client) =>
        broker.handle(guardedStream(client, limits)),
      );
    }
  };
  server.on('upgrade', upgrade);
  return async () => {
    server.off('upgrade', upgrade);
    for (const socket of sockets.clients) socket.terminate();
    const closed = once(broker, 'closed');
    broker.close();
    await closed;
  };
}

/** Tells the app of the relay, in place of the build's own `relay.json`, which says that there is none. */
export function describeRelay(response, sites) {
  response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify({ hasRelay: true, sites }));
}
