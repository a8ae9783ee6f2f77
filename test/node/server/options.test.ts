import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { parseDevOptions, parseOptions } from '../../../server/command/options.ts';
import { DEFAULT_LIMITS } from '../../../server/limits.ts';
import { ROOT } from '../../../server/package.ts';

const parse = (line: string) => parseOptions(line.split(' '), ROOT);

describe('the server’s flags', () => {
  it('take an address after --host, which alone means every interface', () => {
    assert.equal(parse('--host ::1').host, '::1');
    assert.equal(parse('--host').host, '0.0.0.0');
    assert.equal(parse('--host --port 80').host, '0.0.0.0');
  });

  it('put the data in the working folder', () => {
    assert.equal(parse('--port 0').dataFolder, join(ROOT, 'ochimono-data'));
    assert.equal(parse('--data distant').dataFolder, join(ROOT, 'distant'));
  });

  it('change only the limits that they name', () => {
    const { limits } = parse('--limit rooms=3 --limit=bots=0');
    assert.deepEqual(limits, { ...DEFAULT_LIMITS, rooms: 3, bots: 0 });
  });

  it('take each site as a browser would name it', () => {
    const line = '--allow-origin HTTPS://Games.example:443/play/ --allow-origin http://[::1]:81';
    assert.deepEqual(parse(line).origins, ['https://games.example', 'http://[::1]:81']);
  });

  for (const [line, message] of [
    ['--port abc', /whole number from 0 to 65535, not "abc"/],
    ['--port 65536', /not "65536"/],
    ['--port', /--port.* missing/],
    ['--host=', /empty address/],
    ['8080', /Unexpected argument '8080'/],
    ['--data=', /empty path/],
    ['--data dist', /cannot be in .*dist/],
    ['--data src/../public/new/data', /cannot be in .*public/],
    ['--allow-origin games.example', /--allow-origin .* not "games.example"/],
    ['--allow-origin https://*.example', /takes one site/],
    ['--limit toString=1', /no limit named "toString"/],
    ['--limit rooms', /--limit rooms takes a whole number/],
    ['--limit messageBytes=0', /from 1 to \d+, not "0"/],
    ['--limit idleSeconds=9999999', /not "9999999"/],
  ] as const) {
    it(`refuse ${line}`, () => assert.throws(() => parse(line), message));
  }

  it('refuse a data folder that a link puts among the served files', (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'ochimono-link-'));
    t.after(() => rmSync(folder, { recursive: true }));
    symlinkSync(join(ROOT, 'public'), join(folder, 'link'), 'junction');
    assert.throws(() => parseOptions(['--data', 'link/data'], folder), /cannot be in/);
  });

  it('are told apart from Vite’s', () => {
    const line = '--host --data kept --port 1 --no-relay --limit=rooms=3 -dh --open';
    const { options, forVite } = parseDevOptions(line.split(' '), ROOT);
    assert.equal(forVite.join(' '), '--host --port 1 -dh --open');
    assert.deepEqual(
      [options.dataFolder, options.hasRooms, options.limits.rooms],
      [join(ROOT, 'kept'), false, 3],
    );
  });
});
