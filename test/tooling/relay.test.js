import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, it } from 'node:test';
import mqttPacket from 'mqtt-packet';
import { attachRelay, LIMITS } from '../../scripts/serve/relay.js';
import { Client, topicOf } from '../relays/client.js';

const TOPIC = topicOf(1, '0');
const CLOSED = /closed the connection|ECONNRESET|EPIPE/;
const NO_RATE_LIMIT = { packetsASecond: Infinity, messagesASecond: Infinity, bytesASecond: 1e9 };

/** A relay that lasts as long as the test. `ends` has the server's end of each connection. */
async function startRelay(t, limits = {}) {
  const server = createServer();
  const ends = [];
  server.on('connection', (end) => ends.push(end));
  const stop = await attachRelay(server, { limits: { ...LIMITS, ...limits } });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(async () => {
    await stop();
    server.close();
  });
  const dial = (path = '/mqtt') => new Client(`ws://127.0.0.1:${server.address().port}${path}`);
  const join = () => dial().connect();
  return { ends, dial, join, listen: async (topic = TOPIC) => (await join()).subscribe(topic) };
}

async function assertPasses(sender, listener, payload = Buffer.from('moves'), topic = TOPIC) {
  sender.publish(topic, payload);
  const packet = await listener.next('publish');
  assert.deepEqual([packet.topic, packet.payload], [topic, payload]);
}

const assertDropped = (client) => assert.rejects(client.ping(), CLOSED);

/** Stops the relay's clock, so that a burst falls in one second however slow the machine is. */
function stopClock(t) {
  const clock = { ms: 5000 };
  t.mock.method(performance, 'now', () => clock.ms);
  return clock;
}

describe('the built-in relay', { timeout: 120_000 }, () => {
  it('passes a packet to everyone on its topic, and to nobody else', async (t) => {
    const { join, listen } = await startRelay(t);
    const [sender, otherRoom] = [await join(), await listen(topicOf(2, '0'))];
    const overheard = otherRoom.next('publish');
    for (const topic of ['0', '1', 'ask', 'all'].map((name) => topicOf(1, name))) {
      const listeners = [await listen(topic), await listen(topic)];
      sender.publish(topic, topic);
      const packets = await Promise.all(listeners.map((each) => each.next('publish')));
      assert.deepEqual(
        packets.map(({ payload }) => String(payload)),
        [topic, topic],
      );
    }
    sender.publish(topicOf(2, '0'), 'its own');
    assert.equal(String((await overheard).payload), 'its own');
  });

  it('takes a packet that comes in several messages', async (t) => {
    const { join, listen } = await startRelay(t);
    const [sender, listener] = [await join(), await listen()];
    const bytes = mqttPacket.generate({ cmd: 'publish', topic: TOPIC, payload: 'moves' });
    for (const byte of bytes) sender.socket.send(Buffer.of(byte));
    assert.equal(String((await listener.next('publish')).payload), 'moves');
  });

  it('answers on no other path', async (t) => {
    const { dial } = await startRelay(t);
    await assert.rejects(dial('/other').opened(), /socket hang up/);
  });

  for (const topic of [
    'chat',
    'ochimono/lobby/0',
    topicOf(1, '2'),
    `${TOPIC}/more`,
    `other/${TOPIC}`,
    '#',
    'ochimono/+/0',
    topicOf(1, '#'),
    '$SYS/broker/heartbeat',
  ]) {
    it(`drops a client that names ${topic}`, async (t) => {
      const { join, listen } = await startRelay(t);
      await assert.rejects(listen(topic), CLOSED);
      const sender = await join();
      sender.publish(topic, 'text');
      await assertDropped(sender);
    });
  }

  for (const [what, fields] of [
    ['is to be retained', { retain: true }],
    ['is to be acknowledged', { qos: 1, messageId: 1 }],
  ]) {
    it(`neither passes nor keeps a packet that ${what}`, async (t) => {
      const { join, listen } = await startRelay(t);
      const [sender, listener] = [await join(), await listen()];
      const first = listener.next('publish');
      sender.publish(TOPIC, 'refused', fields);
      await assertDropped(sender);
      await assertPasses(await join(), await listen());
      assert.equal(String((await first).payload), 'moves');
    });
  }

  it('refuses a will, a lasting session and a subscription that would queue', async (t) => {
    const { dial, join } = await startRelay(t);
    await assert.rejects(dial().connect({ will: { topic: TOPIC, payload: 'gone' } }), CLOSED);
    await assert.rejects(dial().connect({ clean: false }), CLOSED);
    await assert.rejects((await join()).subscribe(TOPIC, 1), CLOSED);
  });

  it('passes the largest packet, and drops the sender of a larger one', async (t) => {
    const { join, listen } = await startRelay(t);
    const [sender, listener] = [await join(), await listen()];
    const room = LIMITS.packetBytes - TOPIC.length - 2;
    await assertPasses(sender, listener, Buffer.alloc(room));
    sender.publish(TOPIC, Buffer.alloc(room + 1));
    await assertDropped(sender);
  });

  it('does not wait for the end of a huge packet', async (t) => {
    const sender = await (await startRelay(t)).join();
    const huge = mqttPacket.generate({ cmd: 'publish', topic: TOPIC, payload: Buffer.alloc(1e6) });
    sender.socket.send(huge.subarray(0, 2 * LIMITS.packetBytes));
    await assertDropped(sender);
  });

  it('allows so many packets in each second, and no more', async (t) => {
    const clock = stopClock(t);
    const sender = await (await startRelay(t)).join();
    for (let second = 0; second < 2; second++) {
      clock.ms += 1000;
      for (let sent = 1; sent < LIMITS.packetsASecond; sent++) sender.publish(TOPIC, 'moves');
      await sender.ping();
    }
    await assertDropped(sender);
  });

  it('allows so many bytes in a second, and no more', async (t) => {
    stopClock(t);
    const { join, listen } = await startRelay(t);
    const [sender, listener] = [await join(), await listen()];
    const payload = Buffer.alloc(LIMITS.bytesASecond / 20);
    for (let sent = 1; sent < 20; sent++) await assertPasses(sender, listener, payload);
    sender.publish(TOPIC, payload);
    await assertDropped(sender);
  });

  for (const [what, send] of [
    ['empty messages', (socket) => socket.send(Buffer.alloc(0))],
    ['WebSocket pings', (socket) => socket.ping()],
    ['WebSocket pongs', (socket) => socket.pong()],
  ]) {
    it(`drops a client that floods it with ${what}`, async (t) => {
      stopClock(t);
      const sender = await (await startRelay(t)).join();
      send(sender.socket);
      await sender.ping();
      for (let sent = 0; sent < LIMITS.messagesASecond; sent++) send(sender.socket);
      await assertDropped(sender);
    });
  }

  it('lets a client listen to as many topics as a room has, and no more', async (t) => {
    const client = await (await startRelay(t)).join();
    for (const name of ['0', '1', 'ask', 'all', '0']) await client.subscribe(topicOf(1, name));
    await assert.rejects(client.subscribe(topicOf(2, '0')), CLOSED);
  });

  it('turns a connection away when it is full, until another has left', async (t) => {
    const { ends, join, listen } = await startRelay(t, { connections: 2 });
    const [leaver, listener] = [await join(), await listen()];
    await assert.rejects(join(), /socket hang up/);
    leaver.close();
    await once(ends[0], 'close');
    await assertPasses(await join(), listener);
  });

  it('drops a client that says nothing', async (t) => {
    t.mock.timers.enable({ apis: ['setTimeout'] });
    const client = await (await startRelay(t)).join();
    t.mock.timers.tick(LIMITS.idleMs - 1);
    await client.ping();
    t.mock.timers.tick(LIMITS.idleMs);
    await assertDropped(client);
  });

  /** Repeats `send` until the relay drops `end`, and checks all along how much waits there. */
  async function assertBounded(end, send) {
    let most = 0;
    while (!end.destroyed) {
      most = Math.max(most, end.writableLength);
      assert.ok(most < LIMITS.backlogBytes + 2 * LIMITS.packetBytes, `${most} bytes are waiting.`);
      await send();
    }
    assert.ok(most > 0, 'It was dropped before anything had to wait.');
  }

  it('keeps little for a client that stops reading, and holds up nobody else', async (t) => {
    const { ends, join, listen } = await startRelay(t, NO_RATE_LIMIT);
    const [stalled, listener, sender] = [await listen(), await listen(), await join()];
    t.after(() => stalled.close());
    stalled.socket.pause();
    await assertBounded(ends[0], () => assertPasses(sender, listener, Buffer.alloc(16_000)));
    await assertPasses(sender, listener);
  });

  it('keeps little for a client that pings and does not read the answers', async (t) => {
    const { ends, join } = await startRelay(t, NO_RATE_LIMIT);
    const stalled = await join();
    t.after(() => stalled.close());
    stalled.socket.pause();
    const [end] = ends;
    // `ws` drops a client that is owed 60 answers, so two batches must not arrive together.
    await assertBounded(end, async () => {
      for (let sent = 0; sent < 50; sent++) stalled.socket.ping(Buffer.alloc(125));
      while (!end.destroyed && end.bytesRead < stalled.stream.bytesWritten) {
        await new Promise(setImmediate);
      }
    });
  });

  it('outlives garbage, and packets with any one byte changed', async (t) => {
    const { dial, join, listen } = await startRelay(t, NO_RATE_LIMIT);
    const [sender, listener] = [await join(), await listen()];
    const noise = (seed) => createHash('sha512').update(String(seed)).digest();
    const topic = topicOf(9, '0');
    const damaged = [
      { cmd: 'connect', clientId: 'a', clean: true },
      { cmd: 'publish', topic, payload: 'a' },
      { cmd: 'subscribe', messageId: 1, subscriptions: [{ topic, qos: 0 }] },
      { cmd: 'unsubscribe', messageId: 1, unsubscriptions: [topic] },
    ].flatMap((packet) => {
      const bytes = mqttPacket.generate(packet);
      return [...bytes.keys()].map((at) => bytes.with(at, at % 2 ? 0 : noise(at)[0]));
    });
    for (const bytes of [...damaged, ...Array.from({ length: 30 }, (_, seed) => noise(seed))]) {
      const [stranger, member] = [dial(), join()];
      await stranger.opened();
      for (const { socket, closed } of [stranger, await member]) {
        socket.send(bytes);
        socket.close();
        await closed;
      }
    }
    const unframed = await join();
    unframed.stream.write(Buffer.alloc(64, 0xff));
    await assertDropped(unframed);
    await assertPasses(sender, listener);
  });
});
