import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, it, type TestContext } from 'node:test';
import { DEFAULT_LIMITS } from '../../../server/limits.ts';
import { until } from '../../browsers/until.ts';
import { Client, startTestServer } from '../../support/server.ts';

const { messageBytes, messagesASecond, backlogBytes, idleSeconds } = DEFAULT_LIMITS;
const PING_MS = (1000 * idleSeconds) / 3;

/** Stops the clock, so that a burst falls in one moment however slow the machine is. */
function stopClock(t: TestContext) {
  const clock = { ms: 5000 };
  t.mock.method(performance, 'now', () => clock.ms);
  return clock;
}

describe('a WebSocket', { timeout: 60_000 }, () => {
  it('carries text both ways uncompressed, and its end is told once', async (t) => {
    const { open, service } = await startTestServer(t);
    const client = await open({ perMessageDeflate: true });
    assert.equal(client.extensions, '');
    assert.equal(await client.ask('落ち物'), '落ち物');
    client.close();
    await until('the end', () => service.gone.length);
    assert.deepEqual(service.gone, service.peers);
  });

  it('is closed by the service only after all that was sent, and is heard no more', async (t) => {
    const { open, service } = await startTestServer(t);
    const client = await open();
    const last = once(client, 'message');
    service.peers[0].send('x'.repeat(3 * backlogBytes));
    service.peers[0].close();
    client.send('too late');
    assert.equal((await last)[0].length, 3 * backlogBytes);
    assert.equal(await client.closed, 1000);
    await until('the end', () => service.gone.length);
    assert.deepEqual(service.received, []);
  });

  it('is at no other path, and nowhere without a service', async (t) => {
    const { url } = await startTestServer(t);
    await assert.rejects(Client.open(`${url}mqtt`), /404/);
    const { open } = await startTestServer(t, { service: undefined });
    await assert.rejects(open(), /404/);
  });

  it('takes the longest message, and nothing longer or binary', async (t) => {
    const { open } = await startTestServer(t);
    const [long, binary] = [await open(), await open()];
    assert.equal((await long.ask('x'.repeat(messageBytes))).length, messageBytes);
    await assert.rejects(long.ask('x'.repeat(messageBytes + 1)), /1009/);
    binary.send(Buffer.from('moves'));
    assert.equal(await binary.closed, 1003);
  });

  it('takes a second’s messages at once in each second, and no more', async (t) => {
    const clock = stopClock(t);
    const { open, service } = await startTestServer(t);
    const client = await open();
    for (const ms of [0, 1000, 60_000]) {
      clock.ms += ms;
      for (let sent = 0; sent < messagesASecond; sent++) await client.ask('moves');
    }
    await assert.rejects(client.ask('moves'), /1008/);
    assert.equal(service.received.length, 3 * messagesASecond);
  });

  for (const frame of ['ping', 'pong'] as const) {
    it(`counts a ${frame} as a message`, async (t) => {
      stopClock(t);
      const client = await (await startTestServer(t, { limits: { messagesASecond: 5 } })).open();
      for (let sent = 0; sent < 5; sent++) client[frame]();
      await assert.rejects(client.ask('moves'), /Closed/);
    });
  }

  it('is dropped when it stops reading, and holds up nobody else', async (t) => {
    const { enter, service, logged } = await startTestServer(t);
    const [stalled, other] = [await enter(), await enter()];
    t.after(() => stalled.terminate());
    stalled.pause();
    // The system's own buffers take the first few megabytes.
    for (let sent = 0; sent < 2000; sent++) service.peers[0].send('x'.repeat(messageBytes));
    await until('the drop', () => service.gone.length);
    assert.deepEqual(service.gone, [service.peers[0]]);
    assert.match(logged.join(), /stopped reading/);
    assert.equal(await other.ask('moves'), 'moves');
  });

  it('is dropped when it answers no ping or gets into no room, but not for being quiet', async (t) => {
    t.mock.timers.enable({ apis: ['setInterval'] });
    const { open, enter } = await startTestServer(t);
    const [quiet, dead, outside] = [await enter(), await enter({ autoPong: false }), await open()];
    async function passPing(...clients: Client[]) {
      t.mock.timers.tick(PING_MS);
      await Promise.all(clients.map((client) => once(client, 'ping')));
      // The answer to a ping has arrived once anything sent after it has.
      for (const client of clients.filter((each) => each !== dead)) {
        client.ping();
        await once(client, 'pong');
      }
    }
    for (let pings = 0; pings < 2; pings++) await passPing(quiet, dead, outside);
    for (let pings = 0; pings < 4; pings++) await passPing(quiet);
    assert.deepEqual([await dead.closed, await outside.closed], [1006, 1008]);
    assert.equal(await quiet.ask('moves'), 'moves');
  });

  it('is closed alone when its visitor throws, and the log does not quote it', async (t) => {
    const { open, logged } = await startTestServer(t);
    const [faulty, other] = [await open(), await open()];
    await assert.rejects(faulty.ask('{"key":secret}'), /1011/);
    assert.equal(await other.ask('moves'), 'moves');
    const { error, frames } = JSON.parse(logged.join());
    assert.equal(error, 'SyntaxError');
    assert.match(frames.join(), /Object\.receive/);
    assert.doesNotMatch(logged.join(), /secret/);
  });

  it('outlives a service that throws as a client comes or goes', async (t) => {
    const { open, service, logged } = await startTestServer(t);
    const fault = () => assert.fail('A fault');
    const { mock } = t.mock.method(service, 'connect', fault);
    assert.equal(await (await open()).closed, 1011);
    mock.mockImplementation(() => ({ isInRoom: false, receive: fault, closed: fault }));
    (await open()).close();
    await until('both faults', () => logged.length === 2);
    mock.restore();
    assert.equal(await (await open()).ask('moves'), 'moves');
  });

  it('is told that the server is stopping, which waits for nobody', async (t) => {
    const { enter, service, stop } = await startTestServer(t);
    const [client, stalled] = [await enter(), await enter()];
    t.after(() => stalled.terminate());
    stalled.pause();
    await stop();
    assert.equal(service.gone.length, 2);
    assert.equal(await client.closed, 1001);
  });
});
