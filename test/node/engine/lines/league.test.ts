import { describe, it } from 'node:test';
import { expect } from 'chai';
import { LEVELS } from '../../../../src/bots/levels.ts';
import { situationOf } from '../../../../src/bots/situation.ts';
import { think } from '../../../../src/bots/think.ts';
import { makeField } from '../../../../src/engine/field.ts';
import { act } from '../../../../src/engine/game.ts';
import { attackOf, attacksOf } from '../../../../src/engine/lines/attack.ts';
import { fallRateAt } from '../../../../src/engine/lines/gravity.ts';
import { LEAGUE_LINES } from '../../../../src/engine/lines/presets.ts';
import { totalOf } from '../../../../src/engine/match/garbage.ts';
import { rulesAt } from '../../../../src/engine/seat.ts';
import { captionOf, nameOf } from '../../../../src/words/captions.ts';
import { expectBoard, ofType, play, playerOf, record, start } from '../../../support/play.ts';

const clear = (lines, more = {}) => ({
  lines,
  spin: 'none',
  backToBack: false,
  combo: 0,
  allClear: false,
  ...more,
});
const league = (choices) => start('lines/zen', { preset: 'league', ...choices });

const QUAD = 'cw right*5 drop';
const WELL = { rows: 'JJJJJJJJJ. '.repeat(13), queue: 'I I I' };
const match = (choices) =>
  record('lines/versus', { preset: 'league', rival: 'lines', ...WELL, ...choices });
const garbageOf = ({ game }, seat) => game.match.garbage[seat];
const waiting = (recording, seat) =>
  garbageOf(recording, seat).incoming.map(({ amount }) => amount);
const threaten = (recording, amount) =>
  garbageOf(recording, 0).incoming.push({ amount, readyAt: 999, hole: null });
const setClock = ({ game }, seconds) =>
  game.players.forEach((player) => (player.tick = seconds * 60));

describe('League spins', () => {
  const S_SLOT = { rows: 'XXXXX..XXX XXXX..XXXX XXXXXXXXX.', queue: 'S' };
  const S_SPIN = 'cw sink cw drop';

  it('make a mini of any piece that cannot move, and name it', () => {
    const [event] = ofType(play(league(S_SLOT), S_SPIN), 'clear');
    expect(event.clear).to.include({ lines: 2, spin: 'mini', piece: 'S' });
    expect(captionOf(event)).to.eql({ title: 'S-spin double', detail: '+400' });
  });

  it('are plain clears under the standard rules', () => {
    const [event] = ofType(play(start('lines/zen', S_SLOT), S_SPIN), 'clear');
    expect(captionOf(event)).to.eql({ title: 'Double', detail: '+300' });
  });

  it('are what the bot advises, by name', () => {
    const [best] = think(
      situationOf(league({ ...S_SLOT, queue: 'S O O O O O' }), 0),
      LEVELS.lines[4].budget,
    );
    expect(nameOf(best.now)).to.equal('S-spin double');
  });

  it('do not meet a goal that asks for a mini T-spin', () => {
    const goal = { kind: 'miniSpin', of: 'all', n: 2, orMore: false };
    const game = start('lines/puzzle', { preset: 'league', ...S_SLOT, goal });
    play(game, `${S_SPIN} next`);
    expect(playerOf(game).outcome).to.equal('lost');
  });

  it('kick an I to the right first, where the standard rules kick it to the left', () => {
    const board = { rows: '.....X.... '.repeat(19), queue: 'I' };
    const [ours, standard] = [league(board), start('lines/zen', board)];
    for (const game of [ours, standard]) play(game, 'cw');
    const top = (row) =>
      `${row.replace('X', '.')} `.repeat(2) + `${row} `.repeat(2) + '.....X.... '.repeat(17);
    expectBoard(ours, top('.....Xi...'));
    expectBoard(standard, top('...i.X....'));
  });
});

describe('League attack', () => {
  for (const [what, each, rows] of [
    ['a mini triple', clear(3, { spin: 'mini' }), 2],
    ['a mini quad', clear(4, { spin: 'mini' }), 4],
    [
      'a back-to-back T-spin double at combo 3',
      clear(2, { spin: 'full', backToBack: true, combo: 3 }),
      8,
    ],
    ['a quad at combo 1', clear(4, { combo: 1 }), 5],
    ['a double at combo 20', clear(2, { combo: 20 }), 6],
  ]) {
    it(`sends ${rows} for ${what}`, () =>
      expect(attackOf(each, LEAGUE_LINES.attack)).to.equal(rows));
  }

  it('gives singles a row more at combos 2, 6, 16 and 43', () => {
    const rows = [1, 2, 5, 6, 15, 16, 42, 43, 200].map((combo) =>
      attackOf(clear(1, { combo }), LEAGUE_LINES.attack),
    );
    expect(rows).to.eql([0, 1, 1, 2, 2, 3, 3, 4, 4]);
  });

  it('adds a row for garbage to a quad or a spin, after the combo', () => {
    const clears = [clear(4, { combo: 4 }), clear(1, { spin: 'mini' }), clear(3)];
    expect(clears.map((each) => attackOf(each, LEAGUE_LINES.attack, true))).to.eql([9, 1, 2]);
  });

  it('sends a surge in three, then the clear, then an all clear', () => {
    const after = (count, each = clear(2)) => attacksOf(each, LEAGUE_LINES.attack, false, count);
    expect([3, 4, 5, 9].map((count) => after(count))).to.eql([
      [1],
      [1, 1, 2, 1],
      [2, 2, 1, 1],
      [3, 3, 3, 1],
    ]);
    expect(after(0, clear(2, { allClear: true }))).to.eql([1, 5]);
  });
});

describe('a League match', () => {
  it('gives each part of a surge an entry of its own, which waits 20 ticks', () => {
    const recording = match({ rows: 'JJJJJJJJ.. '.repeat(3), queue: 'O' });
    playerOf(recording).difficultClears = 6;
    play(recording, 'right*4 drop 1');
    expect(waiting(recording, 1)).to.eql([2, 2, 1, 1]);
    expect(garbageOf(recording, 1).incoming[0].readyAt).to.equal(21);
    expect(playerOf(recording).attack).to.equal(6);
  });

  for (const [why, { pieces = 0, sent = [], incoming }, left, across] of [
    ['doubles a cancel in the opening', { incoming: 10 }, 2, 0],
    ['does so for the 14th piece', { pieces: 13, incoming: 10 }, 2, 0],
    ['does not for the 15th', { pieces: 14, incoming: 10 }, 6, 0],
    ['does so when as much waits as was sent', { sent: [10], incoming: 10 }, 2, 0],
    ['does not when more was sent', { sent: [11], incoming: 10 }, 6, 0],
    ['spends the real attack first, and never sends the extra', { incoming: 3 }, 0, 1],
  ]) {
    it(why, () => {
      const recording = match();
      garbageOf(recording, 0).pieces = pieces;
      garbageOf(recording, 0).exchanges[1].sent = sent;
      threaten(recording, incoming);
      play(recording, `${QUAD} 1`);
      expect([0, 1].map((seat) => totalOf(garbageOf(recording, seat).incoming))).to.eql([
        left,
        across,
      ]);
    });
  }

  it('has its opening again in the next round', () => {
    const recording = match();
    while (recording.act(0, 'drop'));
    expect(garbageOf(recording, 0).pieces).to.be.above(0);
    play(recording, '211');
    expect(garbageOf(recording, 0).pieces).to.equal(0);
  });

  it('sends 0.8% more for each second after three minutes, rounded down', () => {
    const sent = [180, 211, 212, 305].map((seconds) => {
      const recording = match();
      setClock(recording, seconds);
      play(recording, `${QUAD} 1`);
      return waiting(recording, 1)[0];
    });
    expect(sent).to.eql([4, 4, 5, 8]);
  });

  it('has gravity of 0.02 rows a tick, and 0.0035 more for each second after two minutes', () => {
    for (const [seconds, rows] of [
      [0, 0.02],
      [120, 0.02],
      [121, 0.0235],
      [400, 1],
    ]) {
      const recording = match();
      setClock(recording, seconds);
      play(recording, '1');
      const { perTick, perRow } = fallRateAt(rulesAt(recording.game, 0), playerOf(recording));
      expect(perTick / perRow, `${seconds} s`).to.be.closeTo(rows, 0.0001);
    }
  });

  it('is not lost by a lock above the well, as a standard match is', () => {
    const outcomes = ['league', 'standard'].map((preset) => {
      const { game } = match({ preset, rows: '', queue: 'O O' });
      playerOf(game).field = makeField(10, 40, Array(20).fill('XX........'));
      Object.assign(playerOf(game).piece, { x: 0, y: 20 });
      act(game, 0, 'drop');
      return playerOf(game).outcome;
    });
    expect(outcomes).to.eql([null, 'lost']);
  });

  it('charges the usual gauge against Chains', () => {
    const recording = match({ rival: 'chains' });
    play(recording, `${QUAD} ${QUAD}`);
    expect(garbageOf(recording, 0).charge).to.equal(4 + 5);
  });
});
