import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { ROOT } from '../../scripts/programs.js';
import { folderWith, node, npmScript } from './support.js';

const BIN = join(ROOT, 'scripts/ochimono.js');
const commandFor = (...args) => [process.execPath, ...args].map((word) => `'${word}'`).join(' ');

const duel = (game, bot, ...flags) =>
  npmScript('bench', ['duel', '--game', game, '--bot', bot, '--games=1', ...flags]);

/** A bot that greets properly, and runs `code` when it is asked for a move. */
function faultyBot(code) {
  const script = `
    import { createInterface } from 'node:readline';
    const send = (message) => console.log(JSON.stringify(message));
    send({ type: 'info', name: 'Faulty' });
    for await (const line of createInterface({ input: process.stdin })) {
      const { type } = JSON.parse(line);
      if (type === 'rules') send({ type: 'ready' });
      if (type === 'suggest') { ${code} }
    }`;
  return commandFor(join(folderWith({ 'bot.mjs': script }), 'bot.mjs'));
}

describe('a duel', () => {
  for (const game of ['lines', 'chains']) {
    it(`plays ${game} against "ochimono bot", whose every move can be made`, () => {
      const { status, stdout, stderr } = duel(
        game,
        commandFor(BIN, 'bot', '--level=2'),
        '--level=3',
      );
      assert.equal(status, 0, stderr);
      const { rival, won, lost, theirs } = JSON.parse(stdout);
      assert.deepEqual([rival, won + lost, theirs.unrouted], ['Ochimono level 2 1.0.0', 1, 0]);
      assert.ok(theirs.moves > 10 && theirs.cpuMsPerMove > 0);
    });
  }

  const outside = { location: { type: 'T', orientation: 'north', x: 40, y: 0 }, spin: 'none' };
  for (const [fault, code, message] of [
    ['crashes', 'process.exit(3)', /ended, with status 3, before it sent "suggestion"/],
    ['hangs', '', /did not send "suggestion" within 3 s/],
    ['prints text', 'console.log("thinking")', /nonsense. A line is not a JSON object.*thinking/],
    ['sends a broken move', 'send({ type: "suggestion", moves: [7] })', /has a bad moves.0/],
    [
      'plays outside the well',
      `send({ type: "suggestion", moves: [${JSON.stringify(outside)}] })`,
      /cannot be made/,
    ],
  ]) {
    it(`says so when the other bot ${fault}`, () => {
      const patience = fault === 'hangs' ? ['--patience=3'] : [];
      const { status, stdout, stderr } = duel('lines', faultyBot(code), '--level=1', ...patience);
      assert.deepEqual([status, stdout], [1, '']);
      assert.match(stderr, message);
    });
  }
});

describe('ochimono bot', () => {
  it('refuses a level that there is not', () => {
    const { status, stderr } = node([BIN, 'bot', '--level', '7']);
    assert.equal(status, 1);
    assert.match(stderr, /from 1 to 6, not "7"/);
  });
});
