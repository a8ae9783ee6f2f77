import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { after, before, describe, it } from 'node:test';
import { parseOptions } from '../../../scripts/serve/options.js';
import { Client, topicOf } from '../../relays/client.js';
import { folderWith, node } from '../support.js';
import { installed, manifest, project, SCRIPT } from './installed.js';

const bin = join(installed, manifest.bin.ochimono);

/** Has Node report a container's network and then a home's. Nothing connects to either. */
const FAKE_NETWORKS = `
  import { syncBuiltinESMExports } from 'node:module';
  import os from 'node:os';
  os.networkInterfaces = () => ({
    lo: [{ family: 'IPv4', address: '127.0.0.1' }],
    docker0: [{ family: 'IPv4', address: '172.17.0.1' }],
    wlan0: [{ family: 'IPv6', address: 'fe80::1' }, { family: 'IPv4', address: '192.168.1.20' }],
  });
  syncBuiltinESMExports();`;

const relayOf = (address) => new Client(`${address.replace('http', 'ws')}mqtt`).connect();
const relayJsonOf = async (address) => (await fetch(`${address}relay.json`)).json();

describe('the packed ochimono command', () => {
  const servers = [];
  let address;
  const get = (path, headers) => fetch(address + path, { headers });

  /** Gives the first address that it prints. */
  async function start(flags = [], nodeFlags = []) {
    const args = [...nodeFlags, bin, '--port', '0', ...flags];
    const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 2] });
    servers.push(server);
    await once(server.stdout, 'readable');
    const greeting = String(server.stdout.read());
    assert.match(greeting, /^Ochimono is at http:\/\/127\.0\.0\.1:/);
    return greeting.match(/http:\S+/)[0];
  }

  before(async () => (address = await start()), { timeout: 60_000 });
  after(() => servers.forEach((server) => server.kill()));

  it('serves the app on loopback, at the address that it prints', async () => {
    assert.equal(new URL(address).hostname, '127.0.0.1');
    assert.equal(await (await get('')).text(), '<title>Ochimono</title>');
    const { headers } = await get('manifest.webmanifest');
    assert.equal(headers.get('content-type'), 'application/manifest+json');
  });

  it('compresses scripts for a client that accepts it', async () => {
    for (const encoding of ['gzip', 'identity']) {
      const response = await get('assets/app.js', { 'accept-encoding': encoding });
      assert.equal(response.headers.get('content-encoding') ?? 'identity', encoding);
      assert.equal(await response.text(), SCRIPT);
    }
  });

  it('tells caches that an answer depends on the encodings that were accepted', async () => {
    const etag = (await get('assets/app.js')).headers.get('etag');
    for (const [request, status] of [
      [{ 'accept-encoding': 'gzip' }, 200],
      [{ 'accept-encoding': 'identity' }, 200],
      [{ 'if-none-match': etag }, 304],
    ]) {
      const response = await get('assets/app.js', request);
      assert.deepEqual(
        [response.status, response.headers.get('vary')],
        [status, 'Accept-Encoding'],
      );
    }
  });

  it('has the page and the service worker checked at every use', async () => {
    for (const path of ['', 'index.html', 'sw.js']) {
      assert.equal((await get(path)).headers.get('cache-control'), 'no-cache');
    }
    const known = { 'if-none-match': (await get('sw.js')).headers.get('etag') };
    assert.equal((await get('sw.js', known)).status, 304);
    writeFileSync(join(installed, 'dist/sw.js'), '// second');
    assert.equal(await (await get('sw.js', known)).text(), '// second');
  });

  it('answers 404 to anything outside the build', async () => {
    for (const path of ['missing.js', 'package.json', '..%2fpackage.json', '%', '%00']) {
      assert.equal((await get(path)).status, 404, path);
    }
  });

  it('sends the whole file when asked for a backward range', async () => {
    assert.equal(await (await get('assets/app.js', { range: 'bytes=9-2' })).text(), SCRIPT);
  });

  it('carries the relay, and tells the app that no other device can reach it', async () => {
    const [sender, listener] = [await relayOf(address), await relayOf(address)];
    await listener.subscribe(topicOf(1, '0'));
    sender.publish(topicOf(1, '0'), 'moves');
    assert.equal(String((await listener.next('publish')).payload), 'moves');
    assert.deepEqual(await relayJsonOf(address), { hasRelay: true, sites: [] });
  });

  it('is a static host with --no-relay', async () => {
    const plain = await start(['--no-relay']);
    assert.deepEqual(await relayJsonOf(plain), { hasRelay: false, sites: [] });
    await assert.rejects(relayOf(plain), /404/);
  });

  it('tells the app where others reach it with --host, the home network first', async () => {
    const fake = join(folderWith({ 'fake.mjs': FAKE_NETWORKS }), 'fake.mjs');
    const local = await start(['--host'], [`--import=${pathToFileURL(fake)}`]);
    const sites = ['192.168.1.20', '172.17.0.1'].map((host) => local.replace('127.0.0.1', host));
    assert.deepEqual(await relayJsonOf(local), { hasRelay: true, sites });
  });

  it('explains its flags', () => {
    const { status, stdout } = node([bin, '--help']);
    assert.equal(status, 0);
    assert.match(stdout, /--port[^]*--host[^]*--no-relay/);
  });

  function assertRefuses(args, message, command = bin) {
    const { status, stderr } = node([command, ...args]);
    assert.equal(status, 1);
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /^\s+at /m);
  }

  for (const [args, message] of [
    [['--port', 'abc'], /whole number from 0 to 65535, not "abc"/],
    [['--port', '65536'], /not "65536"/],
    [['--port'], /--port.* missing/],
    [['--host='], /empty address/],
    [['--prot', '1'], /Unknown option '--prot'/],
    [['8080'], /Unexpected argument '8080'/],
  ]) {
    it(`refuses ${args.join(' ')}`, () => assertRefuses(args, message));
  }

  it('says when the port is taken', () => {
    const { port } = new URL(address);
    assertRefuses(['--port', port], new RegExp(`Port ${port} is already in use`));
  });

  it('says when there is no build', () => {
    const copy = folderWith();
    cpSync(project, copy, { recursive: true });
    const unbuilt = join(copy, relative(project, installed));
    rmSync(join(unbuilt, 'dist'), { recursive: true });
    assertRefuses(['--port', '0'], /npm run build/, join(unbuilt, manifest.bin.ochimono));
  });
});

describe('--host', () => {
  it('takes an address, and alone means every interface', () => {
    assert.equal(parseOptions(['--host', '::1']).host, '::1');
    assert.equal(parseOptions(['--host']).host, '0.0.0.0');
    assert.equal(parseOptions(['--host', '--port', '80']).host, '0.0.0.0');
  });
});
