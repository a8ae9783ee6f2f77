import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { folderWith, npmScript } from './support.js';

function conformance(files, args = ['.']) {
  const env = { ...process.env, INIT_CWD: folderWith(files) };
  return npmScript('conformance', args, { env });
}

const CHAIN = { field: ['G.....', 'RRRR..'], chains: 1, score: 40, after: ['G.....'] };

// prettier-ignore
const SPIN = {
  field: ['X.........', '...XXXXXXX', 'X.XXXXXXXX'],
  piece: 'T', orientation: 'east', cells: [[1, 0], [1, 1], [1, 2], [2, 1]],
  turn: 'cw', kick: 0, spin: 'full',
  expect: { orientation: 'south', cells: [[0, 1], [1, 1], [2, 1], [1, 0]] },
};

describe('the conformance command', () => {
  it('passes right cases in a relative folder, and names the files that it skips', () => {
    const { status, stdout } = conformance({
      'chains.json': JSON.stringify([CHAIN]),
      'rotation.json': JSON.stringify([SPIN]),
      'other.json': '[]',
    });
    assert.equal(status, 0);
    assert.match(stdout, /other.json: skipped[^]*\n2 passed, 0 failed\n$/);
  });

  it('names each wrong or malformed case', () => {
    const { status, stdout } = conformance({
      'chains.json': JSON.stringify([CHAIN, { ...CHAIN, id: 'a', score: 41 }, null]),
      'pairs.json': JSON.stringify([{ id: 'b', seed: 0, colourIndexes: '0123' }]),
      'rotation.json': JSON.stringify([
        { ...SPIN, id: 'c', kick: 1 },
        { ...SPIN, id: 'd', spin: 'mini' },
        { ...SPIN, id: 'e', expect: null },
        { ...SPIN, id: 'f', turn: 'ccw' },
      ]),
    });
    assert.equal(status, 1);
    assert.deepEqual(stdout.match(/(?<=^FAIL \S+ )[\w ]+: \w+/gm), [
      'a: resolved',
      'case 3: malformed',
      'b: pool',
      'c: kick',
      'd: spin',
      'e: turned',
      'f: orientation',
    ]);
    assert.match(stdout, /\n1 passed, 7 failed\n$/);
  });

  it('holds TETR.IO’s replays to expected.json, or without it to their own totals', () => {
    const events = [{ frame: 0, type: 'keydown', data: { key: 'hardDrop' } }];
    const replayOf = (piecesplaced) => {
      const stats = { piecesplaced, lines: 0, garbage: { attack: 0 } };
      const results = { stats, gameoverreason: 'clear' };
      const replay = { frames: 1, events, options: { seed: 1 }, results };
      return JSON.stringify({ users: [{ username: 'aki' }], replay });
    };
    const seat = { player: 'aki', pieces: 1, lines: 0, attack: 0, won: null, end: 'clear' };
    const expected = {
      'a.ttr': { rounds: [[seat]] },
      'b.ttr': { rounds: [[{ ...seat, lines: 1 }]] },
    };
    for (const files of [
      { 'a.ttr': replayOf(1), 'b.ttr': replayOf(1), 'expected.json': JSON.stringify(expected) },
      { 'a.ttr': replayOf(1), 'b.ttr': replayOf(2) },
    ]) {
      assert.match(conformance(files).stdout, /FAIL .*b\.ttr[^]*\n1 passed, 1 failed\n$/);
    }
  });

  it('fails a file that is not a list of cases', () => {
    const files = { 'chains.json': '[{', 'pairs.json': '[]', 'rotation.json': '{}' };
    const { status, stdout } = conformance(files);
    assert.equal(status, 1);
    assert.match(stdout, /chains.json cannot be read[^]*\n0 passed, 3 failed\n$/);
  });

  for (const [what, args, message] of [
    ['no folder', [], /Usage/],
    ['a missing folder', ['absent'], /absent is not a folder/],
    ['an empty folder', ['.'], /holds none of chains.json/],
  ]) {
    it(`refuses ${what}`, () => {
      const { status, stderr } = conformance({}, args);
      assert.equal(status, 1);
      assert.match(stderr, message);
    });
  }
});
