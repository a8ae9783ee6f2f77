// test/tooling/package/command.js tests how files are served, with the packed command.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { askRaw, startTestServer } from '../../support/server.ts';

describe('the server', { timeout: 60_000 }, () => {
  it('is healthy while its service is', async (t) => {
    const { url, service } = await startTestServer(t);
    const status = async () => (await fetch(`${url}healthz`)).status;
    assert.equal(await status(), 200);
    service.isHealthy = () => Promise.resolve(false);
    assert.equal(await status(), 503);
    service.isHealthy = () => Promise.reject(new Error('The disk is full'));
    assert.equal(await status(), 503);
  });

  it('tells the app that it is there, in an answer that is not kept', async (t) => {
    const response = await fetch(`${(await startTestServer(t)).url}relay.json?again`);
    assert.equal(response.headers.get('cache-control'), 'no-store');
    assert.deepEqual(await response.json(), { hasServer: true, sites: [] });
  });

  it('answers a request for HTTP/2 as any other', async (t) => {
    const { port } = await startTestServer(t);
    const ask = (path: string) =>
      askRaw(
        port,
        `GET ${path} HTTP/1.1`,
        'Host: localhost',
        'Connection: Upgrade, HTTP2-Settings',
        'Upgrade: h2c',
        'HTTP2-Settings: AAMAAABkAAQCAAAAAAIAAAAA',
      );
    const answer = await ask('/preview.png');
    assert.match(answer, /^HTTP\/1.1 200 /);
    assert.ok(answer.endsWith(readFileSync('public/preview.png', 'latin1')));
    assert.match(await ask('/socket'), /^HTTP\/1.1 404 /);
  });

  it('serves nothing outside its folder, however the path is written', async (t) => {
    const { port, logged } = await startTestServer(t);
    for (const path of [
      '/../package.json',
      '/%2e%2e/package.json',
      '/..%5cpackage.json',
      '/icons/..\\..\\package.json',
      '//package.json',
      '/icons/',
      '/icon.svg/more',
      `/${'x'.repeat(5000)}`,
      '*',
    ]) {
      const answer = await askRaw(port, `GET ${path} HTTP/1.1`, 'Host: a', 'Connection: close');
      assert.match(answer, /^HTTP\/1.1 40[04] /, path);
    }
    assert.deepEqual(logged, []);
  });
});
