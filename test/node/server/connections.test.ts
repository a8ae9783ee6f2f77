import assert from 'node:assert/strict';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { describe, it } from 'node:test';
import { DEFAULT_LIMITS } from '../../../server/limits.ts';
import { until } from '../../browsers/until.ts';
import { askRaw, dial, readToEnd, startTestServer } from '../../support/server.ts';

const from = (address: string) => ({ headers: { 'x-forwarded-for': address } });

describe('the limits on connections', { timeout: 60_000 }, () => {
  it('let nobody be locked out by 2,000 idle ones, even at the same address', async (t) => {
    const { port, url, enter, logged } = await startTestServer(t);
    const player = await enter();
    const idle: Socket[] = [];
    while (idle.length < 2000) idle.push((await dial(port)).resume());
    const left = () => idle.filter((socket) => !socket.destroyed);
    const room = DEFAULT_LIMITS.addressConnections - 1;
    await until('the oldest to be dropped', () => left().length === room);
    assert.equal(idle.indexOf(left()[0]), idle.length - room);
    assert.equal((await fetch(`${url}icon.svg`)).status, 200);
    for (const client of [player, await enter()]) assert.equal(await client.ask('moves'), 'moves');
    assert.equal(logged.length, 1);
  });

  it('drop the oldest socket that is in no room, and the newcomer only if all are in one', async (t) => {
    const { open, enter } = await startTestServer(t, { limits: { addressConnections: 3 } });
    const [player, older, newer] = [await enter(), await open(), await open()];
    const newcomer = await enter();
    await older.closed;
    await newer.ask('join');
    await assert.rejects(open(), /ECONNRESET|EPIPE|hang up/);
    for (const client of [player, newer, newcomer]) await client.ask('moves');
  });

  it('take a connection that has just asked for something to be the least idle', async (t) => {
    const { port, open } = await startTestServer(t, { limits: { addressConnections: 2 } });
    const [busy, idle] = [await dial(port), await open()];
    busy.write('GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n');
    await once(busy, 'data');
    await open();
    await idle.closed;
  });

  it('mark the last tenth as spare, and have room again when someone leaves', async (t) => {
    const { enter, service } = await startTestServer(t, { limits: { connections: 20 } });
    const players = [];
    while (players.length < 20) players.push(await enter());
    assert.equal(
      service.peers.findIndex((peer) => peer.isSpare),
      18,
    );
    await assert.rejects(enter(), /ECONNRESET|EPIPE|hang up/);
    for (const player of players.slice(0, 3)) player.close();
    await until('three to leave', () => service.gone.length === 3);
    await enter();
    assert.equal(service.peers.at(-1)?.isSpare, false);
  });

  it('let bare connections neither fill the server nor make a newcomer spare', async (t) => {
    const { port, enter, service } = await startTestServer(t, { limits: { connections: 10 } });
    for (let count = 0; count < 10; count++) await dial(port);
    await enter();
    assert.equal(service.peers[0].isSpare, false);
  });

  it('count each caller behind a trusted proxy, and not the proxy', async (t) => {
    const limits = { addressConnections: 2 };
    const { enter } = await startTestServer(t, { limits, trustsProxy: true });
    const players = [];
    for (const address of ['2001:db8::1', '2001:db8::2', '192.0.2.1', '192.0.2.1', '192.0.2.2']) {
      players.push(await enter(from(address)));
    }
    await assert.rejects(enter(from('2001:db8::3')), /ECONNRESET|hang up/);
    for (const player of players) await player.ask('moves');
  });

  it('close a connection that never finishes asking', async (t) => {
    const { port } = await startTestServer(t, { limits: { idleSeconds: 0.05 } });
    const [silent, slow] = [readToEnd(await dial(port)), await dial(port)];
    slow.write('GET / HTTP/1.1\r\n');
    assert.deepEqual(await Promise.all([silent, readToEnd(slow)]), ['', '']);
  });

  it('drop a client that asks for many files without waiting for any', async (t) => {
    const { port } = await startTestServer(t);
    const request = 'GET /preview.png HTTP/1.1\r\nHost: localhost';
    assert.equal(await askRaw(port, Array(500).fill(request).join('\r\n\r\n')), '');
  });
});
