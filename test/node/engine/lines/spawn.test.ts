import { describe, it } from 'node:test';
import { expect } from 'chai';
import { act, outcomeOf, viewOf } from '../../../../src/engine/game.ts';
import {
  expectStack,
  ofType,
  pieceCells,
  play,
  playerOf,
  playToEnd,
  start,
} from '../../../support/play.ts';

const dealt = (game, count) =>
  Array.from({ length: count }, () => {
    const { kind } = playerOf(game).piece;
    play(game, 'best');
    return kind;
  });

describe('Dealing tetrominoes', () => {
  for (const [queue, cells] of Object.entries({
    I: '3,19 4,19 5,19 6,19',
    O: '4,19 4,20 5,19 5,20',
    J: '3,19 3,20 4,19 5,19',
    L: '3,19 4,19 5,19 5,20',
    S: '3,19 4,19 4,20 5,20',
    T: '3,19 4,19 4,20 5,19',
    Z: '3,20 4,19 4,20 5,19',
  })) {
    it(`brings ${queue} in flat side down, one row into the well`, () => {
      expect(pieceCells(start('lines/sprint', { queue }))).to.equal(cells);
    });
  }

  it('leaves the piece above the well when the row below is taken', () => {
    const game = start('lines/sprint', { queue: 'I', rows: '...X...... '.repeat(20) });
    expect(pieceCells(game)).to.equal('3,20 4,20 5,20 6,20');
  });

  it('deals all seven in every bag, in changing order', () => {
    const bags = dealt(start('lines/zen'), 42).join('').match(/.{7}/g);
    for (const bag of bags) expect([...bag].sort().join('')).to.equal('IJLOSTZ');
    expect(new Set(bags).size).to.equal(6);
  });

  it('previews the five pieces that come next', () => {
    const game = start('lines/zen', { queue: 'T T' });
    const { queue } = viewOf(game, 0);
    expect(queue).to.eql(dealt(game, 6).slice(1));
  });

  it('deals by the seed alone, whatever garbage is drawn', () => {
    const pieces = (name, seed) => dealt(start(name, { seed }), 14);
    expect(pieces('lines/dig', 9)).to.eql(pieces('lines/sprint', 9));
    expect(pieces('lines/sprint', 9)).not.to.eql(pieces('lines/sprint', 65536 + 9));
  });

  it('takes the full rows out of a custom board, for no points', () => {
    const game = start('lines/zen', {
      queue: 'I',
      rows: 'XXXXXXXXXX '.repeat(4) + 'XXX....XXX X.XXXXXXXX',
    });
    expectStack(game, 'XXX....XXX X.XXXXXXXX');
    play(game, 'drop');
    expect(playerOf(game).score).to.equal(100 + 2 * 18);
  });
});

describe('Hold', () => {
  it('stores the piece and takes the next, once for each lock', () => {
    const game = start('lines/zen', { queue: 'T I O' });
    play(game, 'hold');
    expect(viewOf(game, 0).hold).to.eql({ piece: 'T', spent: true });
    expect(act(game, 0, 'hold')).to.be.false;
    play(game, 'drop hold drop');
    expectStack(
      game,
      `
      ....T.....
      ...TTT....
      ...IIII...`,
    );
    expect(viewOf(game, 0).hold).to.eql({ piece: 'O', spent: false });
  });

  it('gives a piece back as new, however it was stored', () => {
    const game = start('lines/sprint', { queue: 'T' });
    const fresh = structuredClone(playerOf(game).piece);
    play(game, 'cw sink left*3 20 hold drop hold');
    expect(playerOf(game).piece).to.eql(fresh);
  });
});

describe('Losing at Lines', () => {
  const tower = (row, height) => `${row} `.repeat(height);

  it('happens when the new piece overlaps the stack', () => {
    const game = start('lines/sprint', { queue: 'O T', rows: tower('....X.....', 19) });
    expect(ofType(play(game, 'drop'), 'end')).to.have.length(1);
    expect(outcomeOf(game, 0)).to.equal('lost');
  });

  it('happens when the piece from hold overlaps the stack', () => {
    const game = start('lines/sprint', { queue: 'O', hold: 'I', rows: tower('......X...', 21) });
    expect(outcomeOf(game, 0)).to.be.null;
    play(game, 'hold');
    expect(outcomeOf(game, 0)).to.equal('lost');
  });

  it('happens when a piece locks wholly above the well', () => {
    const rows = tower('XXXXXX....', 20);
    const game = start('lines/sprint', { queue: 'O', rows });
    play(game, 'left*4 drop');
    expect(outcomeOf(game, 0)).to.equal('lost');
  });

  it('does not happen when one row of the piece is in the well', () => {
    const game = start('lines/sprint', { queue: 'O', rows: tower('XXXXXX....', 19) });
    play(game, 'left*4 drop');
    expect(outcomeOf(game, 0)).to.be.null;
  });

  it('does not happen when the piece above the well clears a row', () => {
    const game = start('lines/sprint', {
      queue: 'I',
      rows: 'XXX....XXX ' + tower('XXXXXXXXX.', 20),
    });
    play(game, 'drop');
    expect([outcomeOf(game, 0), playerOf(game).counts.lines]).to.eql([null, 1]);
  });

  it('happens when garbage pushes a cell out of the 40 rows', () => {
    const dig = (height) => start('lines/dig', { rows: tower('J.........', height) });
    expect(outcomeOf(dig(31), 0)).to.be.null;
    expect(outcomeOf(dig(32), 0)).to.equal('lost');
    expect(playerOf(dig(32)).piece).to.be.null;
  });

  it('stops the game for good', () => {
    const game = start('lines/sprint');
    playToEnd(game, 'drop');
    const lost = structuredClone(game);
    expect(play(game, 'left hold drop 100')).to.eql([]);
    expect(game).to.eql(lost);
  });
});
