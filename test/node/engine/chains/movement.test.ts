import { describe, it } from 'node:test';
import { expect } from 'chai';
import { act, outcomeOf, ticksOf, viewOf } from '../../../../src/engine/game.ts';
import { playOut } from '../../../../src/engine/history/replay.ts';
import {
  cellsOf,
  expectBoard,
  expectStack,
  ofType,
  pieceCells,
  play,
  playerOf,
  playToEnd,
  record,
  start,
} from '../../../support/play.ts';

const pairIn = (rows, mode = 'zen') => start(`chains/${mode}`, { queue: 'RG', rows });
const wall = (row, height) => `${row} `.repeat(height);

describe('The pair', () => {
  for (const [width, height, cells] of [
    [6, 12, '2,11 2,12'],
    [10, 20, '4,19 4,20'],
    [3, 6, '1,5 1,6'],
    [16, 26, '7,25 7,26'],
  ]) {
    it(`appears at ${cells} on ${width} by ${height}, and loses when its cell is filled`, () => {
      const game = start('chains/zen', { width, height, queue: 'RG '.repeat(20) });
      expect(pieceCells(game)).to.equal(cells);
      playToEnd(game, 'drop next');
      expect([outcomeOf(game, 0), playerOf(game).pieces]).to.eql(['lost', height / 2]);
    });
  }

  it('does not lose when a chain frees its cell', () => {
    const game = start('chains/zen', { queue: 'RR', rows: wall('..R...', 2) + wall('..O...', 8) });
    play(game, 'drop next');
    expect(outcomeOf(game, 0)).to.be.null;
    expectStack(game, wall('..O...', 7));
  });

  it('ignores hold and the half turn', () => {
    const game = pairIn('');
    expect([act(game, 0, 'hold'), act(game, 0, 'half')]).to.eql([false, false]);
  });

  it('turns its child about its axis', () => {
    const game = pairIn('');
    play(game, 'down*10');
    for (const board of [
      '..rg.. ......',
      '..r... ..g...',
      '.gr... ......',
      '..g... ..r... ......',
    ]) {
      play(game, 'cw');
      expectBoard(game, board);
    }
  });

  for (const [what, rows, script, result] of [
    ['the left wall', '', 'left*2 sink ccw', 'gr....'],
    ['the right wall', '', 'right*3 sink cw', '....rg'],
    ['a blob', '...B..', 'sink cw', '.rgB..'],
    ['the floor', '', 'cw sink cw', '..r... ..g...'],
  ]) {
    it(`is pushed away from ${what} as it turns`, () => {
      const game = pairIn(rows);
      play(game, script);
      expectBoard(game, result);
    });
  }

  it('never lifts its axis above the hidden row', () => {
    const game = pairIn('O..... ' + wall('OOO...', 11));
    play(game, 'cw cw cw left');
    expect(pieceCells(game)).to.equal('0,12 1,12');
    play(game, 'cw left cw');
    expect(pieceCells(game)).to.equal('0,12 1,12');
    expect(act(game, 0, 'cw')).to.be.false;
  });

  it('loses a blob that comes to rest above the hidden row', () => {
    const game = pairIn('O..... ' + wall('OOO...', 11));
    play(game, 'cw cw cw left cw left');
    expect(viewOf(game, 0).ghost).to.eql([{ x: 0, y: 12, kind: 'R' }]);
    play(game, 'drop next');
    expectStack(game, 'R..... O..... ' + wall('OOO...', 11));
  });
});

describe('The quick turn', () => {
  const wedged = (rows = '.B.B.. .Y.Y..', script = 'sink') => {
    const recording = record('chains/zen', { queue: 'RG', rows });
    play(recording, script);
    return recording;
  };

  it('is armed by one press and made by a second within 20 ticks', () => {
    const recording = wedged();
    play(recording, 'cw 20');
    expectBoard(recording, '.BgB.. .YrY..');
    play(recording, 'ccw');
    expectBoard(recording, '.BrB.. .YgY..');
    play(recording, 'cw');
    expectBoard(recording, '.BrB.. .YgY..');
    play(recording, 'cw');
    expectBoard(recording, '.BgB.. .YrY..');
  });

  it('is only armed again by a later press', () => {
    const recording = wedged();
    play(recording, 'cw 21 cw');
    expectBoard(recording, '.BgB.. .YrY..');
  });

  it('works between a wall and a blob', () => {
    const recording = wedged('.B....', 'left*2 sink cw cw');
    expectBoard(recording, 'r..... gB....');
  });

  it('has its arming press in the log', () => {
    const recording = wedged();
    play(recording, 'cw 5 cw');
    expect([...recording.logs[0].entries()].slice(-2).map(({ kind }) => kind)).to.eql(['cw', 'cw']);
    expect(playOut(recording.replay)).to.eql(recording.game);
  });
});

describe('Timing in Chains', () => {
  const locks = (game, script) => ofType(play(game, script), 'lock').length;

  it('lowers the pair at the pace of its level', () => {
    [48, 40, 34, 28, 24, 20, 16, 13, 10, 8, 6, 5, 4, 3, 2].forEach((ticks, i) => {
      const game = start('chains/endless', { level: i + 1 });
      play(game, `${ticks - 1} down ${ticks - 1}`);
      expect(pieceCells(game)).to.equal('2,10 2,11');
      play(game, '1');
      expect(pieceCells(game)).to.equal('2,9 2,10');
    });
  });

  it('locks after 32 ticks at rest in all, whatever is pressed', () => {
    const game = pairIn('..B...', 'endless');
    expect(locks(game, 'sink 20 left 10 down 5 down left cw 6')).to.equal(0);
    expect(act(game, 0, 'down')).to.be.false;
    expect(locks(game, '1')).to.equal(1);
  });

  it('locks at the eighth touch-down', () => {
    const game = pairIn('..B...', 'endless');
    expect(locks(game, 'sink ' + 'left right '.repeat(6) + 'left')).to.equal(0);
    expect(locks(game, 'right')).to.equal(1);
  });

  it('locks a pair that is turned for ever', () => {
    const game = pairIn('', 'endless');
    expect(locks(game, 'sink ' + 'cw 1 '.repeat(200))).to.equal(1);
  });

  it('splits a flat pair, and lowers the loose half a row every 2 ticks', () => {
    const game = pairIn('..B... ..Y...', 'endless');
    play(game, 'cw');
    expect(cellsOf(viewOf(game, 0).ghost)).to.equal('2,2 3,0');
    play(game, 'drop 1');
    expectBoard(game, '..RG.. ..B... ..Y...');
    play(game, '1');
    expectBoard(game, '..R... ..BG.. ..Y...');
    play(game, 'next');
    expectStack(game, '..R... ..B... ..YG..');
    expect(ticksOf(game)).to.equal(4 + 16);
  });

  it('takes 16 ticks to land and 50 to pop', () => {
    const game = pairIn('RR.R..', 'endless');
    play(game, 'drop 65');
    expectBoard(game, '..G... RRRR..');
    play(game, '1');
    expectBoard(game, '..G... ......');
    play(game, 'next');
    expect(ticksOf(game)).to.equal(16 + 50 + 2 + 16);
  });
});
