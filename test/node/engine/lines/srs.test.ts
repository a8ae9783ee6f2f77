import { describe, it } from 'node:test';
import { expect } from 'chai';
import { act } from '../../../../src/engine/game.ts';
import { kicksOf } from '../../../../src/engine/lines/piece.ts';
import { SRS } from '../../../../src/engine/lines/srs.ts';
import { expectBoard, pieceCells, play, start, words } from '../../../support/play.ts';

const pairs = (text) => words(text).map((pair) => pair.split(',').map(Number));

// The other way of stating SRS: a kick is the difference between the two facings' offsets.
const OFFSETS = {
  T: [
    '0,0 0,0 0,0 0,0 0,0',
    '0,0 1,0 1,-1 0,2 1,2',
    '0,0 0,0 0,0 0,0 0,0',
    '0,0 -1,0 -1,-1 0,2 -1,2',
  ],
  I: [
    '0,0 -1,0 2,0 -1,0 2,0',
    '-1,0 0,0 0,0 0,1 0,-2',
    '-1,1 1,1 -2,1 1,0 -2,0',
    '0,1 0,1 0,1 0,-1 0,2',
  ],
};

const TURNS = [
  ['T off the left wall', 'T', '', 'cw left*4 sink cw', 'ttt....... .t........'],
  ['T up from the floor', 'T', '', 'sink cw', '...t...... ...tt..... ...t......'],
  ['T up from the floor the other way', 'T', '', 'sink ccw', '.....t.... ....tt.... .....t....'],
  ['T up from the floor in a half turn', 'T', '', 'sink half', '...ttt.... ....t.....'],
  ['I off the right wall', 'I', '', 'cw right*4 sink cw', '......iiii ..........'],
  ['I up from the floor', 'I', '', 'sink cw', '......i... '.repeat(4)],
  ['I up from the floor in a half turn', 'I', '', 'sink half', '...iiii...'],
  ['S under an overhang', 'S', 'XXXXX..XXX XXXX..XXXX', 'cw sink cw', 'XXXXXssXXX XXXXssXXXX'],
];

describe('Turning a tetromino', () => {
  it('tries the offsets of SRS in order, in every quarter turn', () => {
    for (const kind of 'IJLSTZ') {
      const offsets = OFFSETS[kind === 'I' ? 'I' : 'T'].map(pairs);
      for (const [from, to] of pairs('0,1 1,2 2,3 3,0 1,0 2,1 3,2 0,3')) {
        const steps = offsets[from].map(([x, y], i) => [
          x - offsets[to][i][0],
          y - offsets[to][i][1],
        ]);
        const kicks = steps.map(([x, y]) => [x - steps[0][0], y - steps[0][1]]);
        expect(kicksOf(SRS, kind, from, to), `${kind} ${from} to ${to}`).to.eql(kicks);
      }
    }
  });

  it('has offsets of its own for half turns', () => {
    const halves = (kind) => [0, 1, 2, 3].map((from) => kicksOf(SRS, kind, from, (from + 2) % 4));
    expect(halves('I')).to.eql(['0,0 0,1', '0,0 1,0', '0,0 0,-1', '0,0 -1,0'].map(pairs));
    expect(halves('L')).to.eql(
      [
        '0,0 0,1 1,1 -1,1 1,0 -1,0',
        '0,0 1,0 1,2 1,1 0,2 0,1',
        '0,0 0,-1 -1,-1 1,-1 -1,0 1,0',
        '0,0 -1,0 -1,2 -1,1 0,2 0,1',
      ].map(pairs),
    );
  });

  it('takes I round its four by four box', () => {
    const game = start('lines/zen', { queue: 'I' });
    for (const cells of [
      '5,17 5,18 5,19 5,20',
      '3,18 4,18 5,18 6,18',
      '4,17 4,18 4,19 4,20',
      '3,19 4,19 5,19 6,19',
    ]) {
      play(game, 'cw');
      expect(pieceCells(game)).to.equal(cells);
    }
  });

  it('never moves O', () => {
    const game = start('lines/zen', { queue: 'O' });
    for (const turn of ['sink cw', 'half', 'ccw', 'ccw']) {
      play(game, turn);
      expectBoard(game, '....oo.... ....oo....');
    }
  });

  for (const [what, queue, rows, script, result] of TURNS) {
    it(`kicks ${what}`, () => {
      const game = start('lines/zen', { queue, rows });
      play(game, script);
      expectBoard(game, result);
    });
  }

  it('does nothing when no offset fits', () => {
    const game = start('lines/zen', { queue: 'I', rows: 'XXXXX.XXXX '.repeat(8) });
    play(game, 'cw sink');
    expect([act(game, 0, 'cw'), act(game, 0, 'ccw')]).to.eql([false, false]);
    expect(pieceCells(game)).to.equal('5,0 5,1 5,2 5,3');
  });
});
