import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { LIMITS } from '../../scripts/downloads.js';
import { ROOT } from '../../scripts/programs.js';
import { folderWith, node } from './support.js';

const [GAME_KB, PRECACHE_KB] = [LIMITS.firstGame / 1000, LIMITS.precache / 1000];

/** Bytes that gzip cannot shrink. */
const noise = (kb) => createHash('shake256', { outputLength: kb * 1000 }).digest();

function png(width) {
  const header = Buffer.alloc(24);
  header.writeUInt32BE(width, 16);
  return header;
}

const CODE = [
  'index.html',
  'assets/app.js',
  'assets/part.js',
  'assets/lazy.js',
  'assets/app.css',
  'assets/play-1.js',
  'assets/engine.js',
  'icon.svg',
];

function check(changes = {}, precached = CODE) {
  const entries = precached.map((url) => `{url:"${url}",revision:null}`);
  const build = folderWith({
    'index.html': `<script type="module" src="./assets/app.js"></script>
      <link rel="stylesheet" href="./assets/app.css"><link rel="manifest" href="./app.webmanifest">
      <link href="icon.svg" rel="icon">`,
    'app.webmanifest': JSON.stringify({
      icons: [{ src: 'large.webp', sizes: '512x512' }],
      screenshots: [{ src: 'play.webp' }],
    }),
    'assets/app.js': 'import{a}from"./part.js";import("./lazy.js")',
    'assets/part.js': '',
    'assets/play-1.js': 'import"./engine.js"',
    'assets/engine.js': '',
    'assets/lazy.js': '',
    'assets/app.css': '',
    'sw.js': `importScripts("more.js");const files=[${entries}]`,
    'more.js': '',
    'icon.svg': '',
    'large.webp': '',
    'play.webp': '',
    'small.png': png(192),
    'large.png': png(193),
    ...changes,
  });
  return node([join(ROOT, 'scripts/check-size.js'), build]);
}

function assertFails({ status, stderr }, message) {
  assert.equal(status, 1);
  assert.match(stderr, message);
}

describe('the size gates', () => {
  it('pass a build just within both, whatever its screenshots weigh', () => {
    const { status, stdout } = check(
      {
        'assets/part.js': noise(GAME_KB - 1),
        'assets/lazy.js': noise(PRECACHE_KB - GAME_KB - 1),
        'play.webp': noise(200),
      },
      [...CODE, 'small.png'],
    );
    assert.equal(status, 0);
    assert.match(
      stdout,
      new RegExp(`First game: ${GAME_KB - 1}\\.\\d kB.*\\nPrecache: ${PRECACHE_KB - 2}\\.\\d kB`),
    );
  });

  for (const path of [
    'assets/app.js',
    'assets/part.js',
    'assets/app.css',
    'assets/play-1.js',
    'assets/engine.js',
  ]) {
    it(`count ${path} towards the first game`, () => {
      assertFails(check({ [path]: noise(GAME_KB) }), /First game is \d+ bytes over/);
    });
  }

  for (const path of ['assets/lazy.js', 'more.js', 'icon.svg']) {
    it(`count ${path} towards the precache alone`, () => {
      assertFails(check({ [path]: noise(PRECACHE_KB) }), /^Precache is \d+ bytes over/);
    });
  }

  for (const path of ['play.webp', 'large.webp', 'large.png']) {
    it(`refuse ${path} in the precache`, () => {
      assertFails(
        check({}, [...CODE, path]),
        new RegExp(`${path} is a screenshot or a large icon`),
      );
    });
  }

  it('refuse a chunk that is left out of the precache', () => {
    assertFails(check({ 'assets/other.js': '' }), /assets\/other.js is not precached/);
  });

  it('count sync’s code apart, unless a file that everyone keeps imports it', () => {
    const [path, kb] = ['assets/live-sync-1.js', LIMITS.forSync / 1000];
    const withSync = (changes) => check(changes, [...CODE, path]);
    assertFails(withSync({ [path]: noise(kb + 1) }), /^For sync is \d+ bytes over/);
    assertFails(
      withSync({ [path]: '', 'assets/lazy.js': 'import"./live-sync-1.js"' }),
      /live-sync-1.js is of no use offline/,
    );
  });

  it('name a file that is missing', () => {
    assertFails(check({}, [...CODE, 'gone.js']), /gone.js is missing/);
  });
});
