import { describe, it } from 'node:test';
import { expect } from 'chai';
import { situationOf } from '../../../../src/bots/situation.ts';
import { think } from '../../../../src/bots/think.ts';
import { makeSetup } from '../../../../src/catalogue/variant.ts';
import { fieldOf } from '../../../../src/engine/board.ts';
import { resolve } from '../../../../src/engine/chains/resolve.ts';
import { startGame } from '../../../../src/engine/game.ts';
import { mirrored as mirroredPage, resized } from '../../../../src/features/lab/edits.ts';
import { EXAMPLES } from '../../../../src/features/lab/examples.ts';
import { parseBoard } from '../../../../src/formats/board.ts';

const chainOf = (game, board) => resolve(fieldOf(game, board)).links;
const mirrored = (board) => mirroredPage({ board, piece: [] }).board;

describe('the examples in the lab', () => {
  it('are chains of the length that they should be, and mirrored too', () => {
    const boards = EXAMPLES.chains.map((example) => parseBoard('chains', example));
    expect(boards.map((board) => chainOf('chains', board).length)).to.eql([14, 4, 4, 4]);
    expect(boards.map((board) => chainOf('chains', mirrored(board)).length)).to.eql([14, 4, 4, 4]);
  });

  it('are T-spins of one, two and three lines that can be reached', () => {
    const spins = EXAMPLES.lines.map((example) => {
      const board = parseBoard('lines', example);
      const situation = situationOf(
        startGame(makeSetup({ game: 'lines', mode: 'zen' }, { seed: 1, board })),
        0,
      );
      const choices = think({ ...situation, canHold: false }, { fields: 500, depth: 1 });
      return Math.max(
        ...choices.filter(({ now }) => now.spin === 'full').map(({ now }) => now.lines),
      );
    });
    expect(spins).to.eql([1, 2, 3]);
  });
});

describe('edits of a whole board', () => {
  it('mirror the pieces along with their places', () => {
    const board = parseBoard('lines', { rows: 'J....SS.../JJJ.SS...X', queue: 'S L T', hold: 'Z' });
    expect(mirrored(board))
      .to.include({ hold: 'S' })
      .and.deep.include({ rows: ['...ZZ....L', 'X...ZZ.LLL'], queue: ['Z', 'J', 'T'] });
  });

  it('resize from the left wall and the floor', () => {
    const board = parseBoard('chains', { rows: `R..B/${'G..Y/'.repeat(7)}` });
    expect(resized('chains', board, 3, 6).rows).to.eql(Array(7).fill('G..'));
    expect(resized('chains', board, 5, 7).rows[0]).to.equal('R..B.');
  });
});
