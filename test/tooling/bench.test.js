import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { npmScript } from './support.js';

const bench = (...args) => npmScript('bench', args);

describe('the bench command', () => {
  it('prints progress apart from its one line of JSON', () => {
    const { status, stdout, stderr } = bench(
      'lines-bot',
      '--games=2',
      '--pieces=5',
      '--budget=500',
    );
    assert.equal(status, 0);
    assert.match(stderr, /Game 2 of 2/);
    const { bench: name, pieces, mostFieldsPerPiece } = JSON.parse(stdout);
    assert.deepEqual([name, pieces], ['lines-bot', 10]);
    assert.ok(mostFieldsPerPiece <= 500);
  });

  for (const [what, args, message] of [
    ['an unknown name', ['toString'], /no benchmark "toString"[^]*one of: .*lines-bot/],
    ['an unknown flag', ['lines-bot', '--speed', '1'], /--speed[^]*lines-bot takes --seed/],
    ['a bad number', ['lines-bot', '--games', '0'], /--games must be a whole number of 1 or more/],
  ]) {
    it(`refuses ${what}`, () => {
      const { status, stdout, stderr } = bench(...args);
      assert.deepEqual([status, stdout], [1, '']);
      assert.match(stderr, message);
    });
  }
});
