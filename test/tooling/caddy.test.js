// The Caddyfile of docs/deploy/ on loopback, with only its ports and its source of certificates changed.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:https';
import { Server } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { it } from 'node:test';
import { findProgram, requireProgram } from '../../scripts/find-program.js';
import { ROOT } from '../../scripts/programs.js';
import { parseOptions } from '../../server/command/options.ts';
import { freePorts } from '../browsers/free-ports.ts';
import { until } from '../browsers/until.ts';
import { Client, startTestServer } from '../support/server.ts';
import { folderWith } from './support.js';

const NAME = 'play.example';
const CALLER = '127.0.0.7';

const read = (name) => readFileSync(join(ROOT, 'docs/deploy', name), 'utf8');
const unit = parseOptions(
  read('ochimono.service')
    .match(/--port.*/)[0]
    .split(' '),
  ROOT,
);

const onLoopback = (port) => `{
  admin off
  local_certs
  skip_install_trust
  auto_https disable_redirects
  default_bind 127.0.0.1
  https_port ${port}
}
`;

/** Only Linux has a second loopback address to call from. */
const canRun = process.platform === 'linux' && (process.env.CI || findProgram('caddy'));

it(
  'Caddy puts the server on HTTPS',
  { skip: !canRun && 'It needs Linux and Caddy.' },
  async (t) => {
    const server = await startTestServer(t, {
      folder: folderWith({ 'index.html': '<title>Ochimono</title>' }),
      trustsProxy: unit.trustsProxy,
    });
    const [port] = await freePorts(1);
    const site = read('Caddyfile').replace(`${unit.host}:${unit.port}`, `127.0.0.1:${server.port}`);
    assert.notEqual(site, read('Caddyfile'), 'The two files name different addresses.');
    const home = folderWith({ Caddyfile: onLoopback(port) + site });
    const caddy = spawn(requireProgram('caddy'), ['run'], {
      cwd: home,
      env: { HOME: home },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const exit = once(caddy, 'exit');
    t.after(() => (caddy.kill('SIGKILL'), exit));
    let log = '';
    caddy.stderr.on('data', (bytes) => (log += bytes));
    await until('Caddy', () => (assert.equal(caddy.exitCode, null, log), /obtained/.test(log)));

    const ca = readFileSync(join(home, '.local/share/caddy/pki/authorities/local/root.crt'));
    const own = `https://${NAME}:${port}`;
    const as = (headers) => ({
      ca,
      servername: NAME,
      localAddress: CALLER,
      headers: { host: `${NAME}:${port}`, ...headers },
    });
    const page = async (path) =>
      text((await once(get(`https://127.0.0.1:${port}/${path}`, as()), 'response'))[0]);
    const open = (headers) => Client.open(`wss://127.0.0.1:${port}/socket`, as(headers));
    await until('the certificate to be in use', () => page('healthz').catch(() => false));

    await t.test('with the page', async () => {
      assert.equal(await page(''), '<title>Ochimono</title>');
    });

    await t.test('with a WebSocket for its own page, and for no other', async () => {
      assert.equal(await (await open({ origin: own })).ask('moves'), 'moves');
      const forged = { origin: 'https://other.example', 'x-forwarded-host': 'other.example' };
      await assert.rejects(open(forged), /403/);
    });

    await t.test('with the caller’s true address', async () => {
      await open({ 'x-forwarded-for': '192.0.2.1' });
      assert.equal(server.service.peers.at(-1).address, CALLER);
    });

    await t.test('without its private addresses', async (t) => {
      const address = { address: '192.168.1.20', family: 'IPv4', port: 80 };
      t.mock.method(Server.prototype, 'address', () => address);
      const direct = await (await fetch(`${server.url}relay.json`)).json();
      assert.deepEqual(direct.sites, ['http://192.168.1.20:80/']);
      assert.deepEqual(JSON.parse(await page('relay.json')), { hasServer: true, sites: [] });
    });
  },
);
