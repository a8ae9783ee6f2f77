import { describe, it } from 'node:test';
import { expect } from 'chai';
import { act, viewOf } from '../../../../src/engine/game.ts';
import { fallRateAt } from '../../../../src/engine/lines/gravity.ts';
import { STANDARD_LINES } from '../../../../src/engine/lines/presets.ts';
import {
  cellsOf,
  expectBoard,
  expectStack,
  pieceCells,
  play,
  playerOf,
  start,
} from '../../../support/play.ts';

const gravityAt = (level) => fallRateAt(STANDARD_LINES, { level, extraGravity: 0 }).perTick;
const heightOf = (game) => Math.min(...viewOf(game, 0).piece.map(({ y }) => y));

function expectLockAfter(game, ticks) {
  play(game, `${ticks - 1}`);
  expect(playerOf(game).pieces, 'a tick before').to.equal(0);
  play(game, '1');
  expect(playerOf(game).pieces).to.equal(1);
}

describe('Gravity in Lines', () => {
  it('follows its formula to level 20, and then stays', () => {
    for (let level = 1; level <= 20; level++) {
      const seconds = (0.8 - 0.007 * (level - 1)) ** (level - 1);
      expect(gravityAt(level), `level ${level}`).to.equal(Math.ceil(65536 / (60 * seconds)));
    }
    expect(gravityAt(35)).to.equal(gravityAt(20));
  });

  it('takes a second a row at level 1, counted again from each soft drop', () => {
    const game = start('lines/marathon');
    const heights = ['59', '1', '59 down', '59', '1'].map((script) => {
      play(game, script);
      return heightOf(game);
    });
    expect(heights).to.eql([19, 18, 17, 17, 16]);
  });

  it('moves several rows a tick at level 15, and stops on the stack', () => {
    const game = start('lines/marathon', { level: 15, queue: 'O', rows: '....X.....' });
    play(game, '3');
    expect(heightOf(game)).to.equal(12);
    play(game, '10');
    expectBoard(game, '....oo.... ....oo.... ....X.....');
  });

  it('is not slowed by turning or shifting in the air', () => {
    const [still, busy] = [0, 1].map(() => start('lines/marathon', { level: 5, queue: 'T' }));
    play(still, '200');
    play(busy, 'cw 1 cw left 1 cw right 1 cw 1 '.repeat(50));
    expect(pieceCells(busy)).to.equal(pieceCells(still));
    expect(heightOf(busy)).to.equal(10);
  });

  it('stops a shift at the wall, and shows the ghost where the piece would land', () => {
    const game = start('lines/zen', { queue: 'O', rows: 'X.........' });
    play(game, 'left*4');
    expect(act(game, 0, 'left')).to.be.false;
    expect(cellsOf(viewOf(game, 0).ghost)).to.equal('0,1 0,2 1,1 1,2');
  });
});

describe('The lock delay', () => {
  const landed = (queue, rows) => {
    const game = start('lines/sprint', { queue, rows });
    play(game, 'sink');
    return game;
  };
  const slides = (count) =>
    Array.from({ length: count }, (_, i) => (i % 2 ? 'right' : 'left')).join(' ');

  it('is 30 ticks, which down does not shorten', () => {
    const game = landed('T');
    expect(act(game, 0, 'down')).to.be.false;
    expectLockAfter(game, 30);
  });

  for (const move of ['left', 'cw', 'half']) {
    it(`starts again after ${move}`, () => {
      const game = landed('T');
      play(game, `29 ${move}`);
      expectLockAfter(game, 30);
    });
  }

  it('runs on after a move that fails', () => {
    const game = landed('O');
    play(game, 'left*4 20 left');
    expectLockAfter(game, 10);
  });

  it('starts again a 15th time but not a 16th', () => {
    const game = landed('O');
    play(game, `${slides(14)} 20 left 20 right`);
    expectLockAfter(game, 10);
  });

  it('does not count moves before the first contact', () => {
    const game = start('lines/sprint', { queue: 'O', rows: 'XXX....... '.repeat(19) });
    play(game, 'right left '.repeat(10) + 'left*2 20 left');
    expectLockAfter(game, 30);
  });

  it('gets its time and all its restarts back on a lower row', () => {
    const game = landed('O', '...XX.....');
    play(game, `${slides(14)} left right 20 right down right ${slides(13)} 20 right`);
    expectLockAfter(game, 30);
  });

  it('pauses in the air, and with no restart left locks on touching down', () => {
    const game = landed('O', '...XX.....');
    play(game, `${slides(16)} 25 right 40`);
    expect(playerOf(game).pieces).to.equal(0);
    play(game, 'left');
    expectStack(game, '....OO.... ....OO.... ...XX.....');
  });

  for (const script of [
    'left 5 right 5',
    'cw 5',
    'ccw 1',
    'half 5',
    'cw 20 ccw 20',
    'cw left half 9',
  ]) {
    it(`locks every piece in the end under "${script}"`, () => {
      for (const kind of 'IJLOSTZ') {
        const game = landed(kind);
        for (let i = 0; i < 1000 && playerOf(game).pieces === 0; i++) play(game, script);
        expect(playerOf(game).pieces, kind).to.equal(1);
      }
    });
  }
});
