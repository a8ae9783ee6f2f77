import assert from 'node:assert/strict';
import type { AddressInfo } from 'node:net';
import { describe, it } from 'node:test';
import { statusOf } from '../../../server/http/status.ts';
import { startTestServer } from '../../support/server.ts';

const LISTED = 'https://games.example';

describe('a caller’s origin', () => {
  it('may be missing, the server’s own or listed, and any other gets 403', async (t) => {
    const { open, port, service, logged } = await startTestServer(t, { origins: [LISTED] });
    for (const origin of [undefined, `http://127.0.0.1:${port}`, LISTED]) await open({ origin });
    for (const origin of [
      'https://other.example/?secret',
      'http://127.0.0.1:1',
      'http://games.example',
      `${LISTED}.other.example`,
      'null',
    ]) {
      await assert.rejects(open({ origin }), /403/, origin);
    }
    assert.equal(service.peers.length, 3);
    assert.equal(JSON.parse(logged[0]).origin, 'https://other.example');
  });

  it('may be the forwarded host only behind a trusted proxy', async (t) => {
    const headers = { 'x-forwarded-host': 'other.example, play.example:443' };
    const direct = await startTestServer(t);
    await assert.rejects(direct.open({ origin: 'https://play.example', headers }), /403/);
    const { open } = await startTestServer(t, { trustsProxy: true });
    await open({ origin: 'https://play.example', headers });
    await assert.rejects(open({ origin: 'https://other.example', headers }), /403/);
  });

  it('may read answers only if it is listed', async (t) => {
    const { url } = await startTestServer(t, { origins: [LISTED] });
    for (const [origin, allowed] of [
      [LISTED, LISTED],
      ['https://other.example', null],
    ] as const) {
      for (const path of ['relay.json', 'icon.svg']) {
        const { headers } = await fetch(url + path, { headers: { origin } });
        assert.equal(headers.get('access-control-allow-origin'), allowed);
        assert.match(headers.get('vary') ?? '', /Origin/);
      }
    }
  });
});

describe('a caller’s address', () => {
  it('is the one that a trusted proxy added, and for IPv6 its /64', async (t) => {
    const { open, service } = await startTestServer(t, { trustsProxy: true });
    for (const [forwarded, address] of [
      ['192.0.2.66, 192.0.2.1', '192.0.2.1'],
      ['::ffff:192.0.2.1', '192.0.2.1'],
      ['2001:0DB8:0:1:2:3:4:5', '2001:db8:0:1::/64'],
      ['2001:db8::1:2:3:4:5', '2001:db8:0:1::/64'],
      ['2001:db8::5', '2001:db8:0:0::/64'],
      ['fe80::1%eth0', 'fe80:0:0:0::/64'],
      ['unknown', '127.0.0.1'],
    ]) {
      await open({ headers: { 'x-forwarded-for': forwarded } });
      assert.equal(service.peers.at(-1)?.address, address, forwarded);
    }
  });

  it('is not taken from a header otherwise', async (t) => {
    const { open, service } = await startTestServer(t);
    await open({ headers: { 'x-forwarded-for': '192.0.2.1' } });
    assert.equal(service.peers[0].address, '127.0.0.1');
  });

  // The test cannot call from another computer, so the request is made up.
  it('must be on loopback to be told the private addresses', async (t) => {
    const { service } = await startTestServer(t);
    const address: AddressInfo = { address: '192.168.1.20', family: 'IPv4', port: 80 };
    for (const [remoteAddress, count] of [
      ['127.0.0.1', 1],
      ['::ffff:127.0.0.1', 1],
      ['::1', 1],
      ['192.168.1.21', 0],
      ['::1:1', 0],
    ] as const) {
      const incoming = { socket: { remoteAddress }, headers: { host: 'localhost' } };
      const answer = await statusOf(service, () => address).request(
        '/relay.json',
        {},
        { incoming },
      );
      assert.equal((await answer.json()).sites.length, count, remoteAddress);
    }
  });
});
