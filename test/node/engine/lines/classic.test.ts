import { describe, it } from 'node:test';
import { expect } from 'chai';
import { makeSetup } from '../../../../src/catalogue/variant.ts';
import { act, outcomeOf, startGame, ticksOf, viewOf } from '../../../../src/engine/game.ts';
import { ticksARowAt } from '../../../../src/engine/lines/gravity.ts';
import { LOGIC } from '../../../../src/engine/logic.ts';
import { PRESETS } from '../../../../src/engine/rule-set.ts';
import { rulesAt } from '../../../../src/engine/seat.ts';
import {
  expectBoard,
  ofType,
  pieceCells,
  play,
  playerOf,
  start,
  words,
} from '../../../support/play.ts';

const classic = (choices) => start('lines/classic', choices);

// Cells at the spawn, and after each clockwise turn until it is back there.
const FACINGS = {
  O: ['4,19 4,20 5,19 5,20'],
  I: ['3,20 4,20 5,20 6,20', '5,18 5,19 5,20 5,21'],
  S: ['4,19 5,19 5,20 6,20', '4,20 4,21 5,19 5,20'],
  Z: ['4,20 5,19 5,20 6,19', '4,19 4,20 5,20 5,21'],
  J: ['4,20 5,20 6,19 6,20', '4,19 5,19 5,20 5,21', '4,20 4,21 5,20 6,20', '5,19 5,20 5,21 6,21'],
  L: ['4,19 4,20 5,20 6,20', '4,21 5,19 5,20 5,21', '4,20 5,20 6,20 6,21', '5,19 5,20 5,21 6,19'],
  T: ['4,20 5,19 5,20 6,20', '4,20 5,19 5,20 5,21', '4,20 5,20 5,21 6,20', '5,19 5,20 5,21 6,20'],
};

describe('Classic', () => {
  for (const [queue, facings] of Object.entries(FACINGS)) {
    it(`turns ${queue} through its ${facings.length} of four orientations`, () => {
      const game = classic({ queue });
      for (let i = 0; i <= 4; i++) {
        expect(pieceCells(game)).to.equal(facings[i % facings.length]);
        play(game, 'cw');
      }
    });
  }

  it('has no hold, half turn or ghost, and one preview', () => {
    const game = classic({ queue: 'T S Z' });
    expect([act(game, 0, 'hold'), act(game, 0, 'half')]).to.eql([false, false]);
    expect(viewOf(game, 0)).to.deep.include({ ghost: [], hold: null, queue: ['S'] });
    expect(LOGIC.lines.actions(rulesAt(game, 0))).to.eql(words('left right down drop cw ccw'));
  });

  it('has no kicks', () => {
    const game = classic({ queue: 'T' });
    play(game, 'ccw left*5 sink');
    expect([act(game, 0, 'cw'), act(game, 0, 'ccw')]).to.eql([false, false]);
    expectBoard(game, 't......... tt........ t.........');
  });

  it('draws each piece evenly and afresh, so that repeats occur', () => {
    const draws = Array.from({ length: 2100 }, (_, seed) => playerOf(classic({ seed })));
    for (const kind of 'IJLOSTZ') {
      expect(draws.filter(({ piece }) => piece.kind === kind).length).to.be.within(240, 360);
    }
    expect(draws.filter(({ piece, queue }) => piece.kind === queue[0]).length).to.be.within(
      240,
      360,
    );
  });

  it('speeds up by its table', () => {
    const ticks = '48 43 38 33 28 23 18 13 8 6 5 5 5 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2 1 1';
    expect(
      words(ticks)
        .map((_, level) => ticksARowAt(PRESETS.lines.classic, { level }))
        .join(' '),
    ).to.equal(ticks);
  });

  it('starts at level 0 when the setup names none', () => {
    expect(playerOf(startGame(makeSetup({ game: 'lines', mode: 'classic' }))).level).to.equal(0);
  });

  it('locks when gravity cannot lower the piece, however it was moved', () => {
    const game = classic({ queue: 'O' });
    play(game, 'sink 40 left 7 left');
    expectBoard(game, '..oo...... ..oo......');
    play(game, '1');
    expectBoard(game, '..OO...... ..OO......');
  });

  it('waits 10 ticks after a lock and 30 after a clear', () => {
    const game = classic({ queue: 'O I', rows: 'XXX....XXX' });
    play(game, 'left*4 drop next');
    expect(ticksOf(game)).to.equal(10);
    play(game, 'drop next');
    expect(ticksOf(game)).to.equal(40);
  });

  [40, 100, 300, 1200].forEach((points, i) => {
    it(`gives ${points} times one more than the level for ${i + 1} rows, and 1 a dropped row`, () => {
      for (const level of [0, 19]) {
        const game = classic({ level, queue: 'I', rows: 'XXXXX.XXXX '.repeat(i + 1) });
        play(game, 'cw down*5 drop');
        expect(playerOf(game).score).to.equal(points * (level + 1) + 18);
      }
    });
  });

  it('has no bonus for spins, combos or back-to-back, and levels up after scoring', () => {
    const rows = 'XXXX...... XXX...XXXX XXXX.XXXXX ' + 'XXXXX.XXXX '.repeat(12);
    const game = classic({ queue: 'T I I I', rows });
    const events = play(game, 'ccw left sink cw drop next ' + 'cw drop next '.repeat(3));
    expect(ofType(events, 'clear').map(({ points }) => points)).to.eql([100, 1200, 1200, 2400]);
  });

  it('is lost when either middle cell of the top row stays filled', () => {
    const outcomes = [0, 1, 2, 3, 4].map((shifts) => {
      const game = classic({ queue: 'O I', rows: 'XXXXXXXXX. '.repeat(18) });
      play(game, `left*2 right*${shifts} drop`);
      return outcomeOf(game, 0);
    });
    expect(outcomes).to.eql([null, 'lost', 'lost', 'lost', null]);
  });

  it('clears rows before it looks at the top row', () => {
    const game = classic({ queue: 'O I', rows: 'XXXX..XXXX ' + 'XXXXXXXXX. '.repeat(18) });
    play(game, 'drop next');
    expect(outcomeOf(game, 0)).to.be.null;
  });

  it('is lost when the new piece overlaps', () => {
    const game = classic({ queue: 'O J', rows: '......X... '.repeat(20) });
    play(game, 'drop 9');
    expect(outcomeOf(game, 0)).to.be.null;
    play(game, '1');
    expect(outcomeOf(game, 0)).to.equal('lost');
  });
});
