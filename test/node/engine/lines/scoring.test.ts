import { describe, it } from 'node:test';
import { expect } from 'chai';
import { makeField } from '../../../../src/engine/field.ts';
import { STANDARD_LINES } from '../../../../src/engine/lines/presets.ts';
import { spinOf } from '../../../../src/engine/lines/spin.ts';
import { expectStack, ofType, play, playerOf, start } from '../../../support/play.ts';

const shaft = (height) => 'XXXXXXXXX. '.repeat(height);
const DOWN_SHAFT = 'cw right*4 drop next ';
const INTO_SLOT = 'cw sink cw drop ';
const AT_WALL = 'sink left*3 cw drop ';
const UNDER_ROOF = 'sink left*2 cw drop';
const SLOT = 'XXXX...... XXX...XXXX XXXX.XXXXX ';
const ROOF = 'XX........ X......... X.XXXXXXXX X..XXXXXXX ';

// What, piece, board, script, points, board after.
// prettier-ignore
const CLEARS = [
  ['a single', 'I', shaft(1), DOWN_SHAFT, 100, '.........I '.repeat(3)],
  ['a double', 'I', shaft(2), DOWN_SHAFT, 300, '.........I '.repeat(2)],
  ['a triple', 'I', shaft(3), DOWN_SHAFT, 500, '.........I'],
  ['a quad', 'I', shaft(5), DOWN_SHAFT, 800, shaft(1)],
  ['a mini', 'T', '.XXXXXXXX.', AT_WALL, 100, 'T......... TT........ TXXXXXXXX.'],
  ['a mini single', 'T', '.XXXXXXXXX', AT_WALL, 200, 'T......... TT........'],
  ['a mini double', 'T', 'XXXXX..... XXX....... XXXX...... XXXX..XXXX XXXX.XXXXX',
    'half right*2 sink left*2 ccw drop', 400, 'XXXXX..... XXX....... XXXXT.....'],
  ['a T-spin', 'T', 'XXXX...... XXX...XXX. XXXX.XXXX.', INTO_SLOT, 400,
    'XXXX...... XXXTTTXXX. XXXXTXXXX.'],
  ['a T-spin single', 'T', 'XXXX...... XXX...XXX. XXXX.XXXXX', INTO_SLOT, 800,
    'XXXX...... XXXTTTXXX.'],
  ['a T-spin double', 'T', SLOT, INTO_SLOT, 1200, 'XXXX......'],
  ['a T-spin triple', 'T', ROOF + 'X.XXXXXXXX', UNDER_ROOF, 1600, 'XX........ X.........'],
  ['a mini double made full by the last kick', 'T', ROOF + 'X..XXXXXXX', UNDER_ROOF, 1200,
    'XX........ X......... XT.XXXXXXX'],
  ['an emptying single', 'I', 'XXX....XXX', 'drop', 100 + 800, ''],
  ['an emptying double', 'O', 'XXXX..XXXX XXXX..XXXX', 'drop', 300 + 1200, ''],
  ['an emptying triple', 'J', 'XXXX..XXXX XXXX.XXXXX XXXX.XXXXX', 'cw drop', 500 + 1800, ''],
  ['an emptying quad', 'I', shaft(4), DOWN_SHAFT, 800 + 2000, ''],
];

function pointsOf(script, choices) {
  const events = play(start('lines/marathon', choices), script);
  return ofType(events, 'clear').map(({ points }) => points);
}

describe('Scoring in Lines', () => {
  for (const [what, queue, rows, script, points, after] of CLEARS) {
    it(`gives ${points} times the level for ${what}`, () => {
      const game = start('lines/marathon', { queue, rows });
      const clears = ofType(play(game, script), 'clear');
      expect(clears.map((event) => event.points)).to.eql([points]);
      expectStack(game, after);
      expect(pointsOf(script, { queue, rows, level: 7 })).to.eql([7 * points]);
    });
  }

  it('adds 1 a soft-dropped row and 2 a hard-dropped one, at any level', () => {
    const game = start('lines/marathon', { level: 9, queue: 'I', rows: 'X......... XXX....XXX' });
    play(game, 'down*4 drop');
    expect(playerOf(game).score).to.equal(4 + 2 * 15 + 9 * 100);
  });

  it('adds 50 times the level for each step of a combo, until a piece clears nothing', () => {
    const choices = { level: 2, queue: 'I I I O I', rows: 'X......... ' + 'XXX....XXX '.repeat(4) };
    expect(pointsOf('drop next '.repeat(3) + 'right*4 drop drop', choices)).to.eql([
      200, 300, 400, 200,
    ]);
  });

  it('gives half as much again back-to-back, across pieces that clear nothing', () => {
    const script = `${DOWN_SHAFT} drop ${DOWN_SHAFT}`;
    expect(pointsOf(script, { queue: 'I O I', rows: shaft(8) })).to.eql([800, 1200]);
  });

  it('counts a spin that clears as difficult', () => {
    const rows = 'XXXX...... XXX...XXXX XXXX.XXXXX ' + shaft(4);
    expect(pointsOf(`${INTO_SLOT} next ${DOWN_SHAFT}`, { queue: 'T I', rows })).to.eql([
      1200, 1250,
    ]);
  });

  it('ends back-to-back with a plain clear, but not with a spin that clears nothing', () => {
    const between = (queue, top, script) =>
      pointsOf(`${DOWN_SHAFT} ${script} next ${DOWN_SHAFT}`, { queue, rows: top + shaft(8) });
    expect(between('I T I', '.XXXXXXXX. ', AT_WALL)).to.eql([800, 100, 1200]);
    expect(between('I I I', 'X......... XXXXXX.... ', 'right*3 drop')).to.eql([800, 150, 900]);
  });

  it('adds 3200, not multiplied, for a back-to-back quad that empties the field', () => {
    expect(pointsOf(DOWN_SHAFT.repeat(2), { queue: 'I I', rows: shaft(8) })).to.eql([
      800,
      1200 + 50 + 3200,
    ]);
  });

  it('scores at the level before the clear, and goes up one every ten lines', () => {
    const game = start('lines/marathon', { queue: 'I I I', rows: shaft(13) });
    const events = play(game, DOWN_SHAFT.repeat(3));
    expect(ofType(events, 'clear').map(({ points }) => points)).to.eql([800, 1250, 1300]);
    expect(playerOf(game).level).to.equal(2);
    expect(playerOf(game).counts).to.eql({ lines: 12, quads: 3, spins: 0, combo: 2, allClears: 0 });
  });
});

describe('A T-spin', () => {
  it('counts when the lock comes by the timer', () => {
    expect(pointsOf('cw sink cw 30', { queue: 'T', rows: SLOT })).to.eql([1200]);
  });

  it('needs the last movement to be the turn', () => {
    for (const script of ['cw left*4 drop', 'cw left*4 sink drop']) {
      expect(pointsOf(script, { queue: 'T', rows: '.XXXXXXXXX' })).to.eql([100]);
    }
  });

  it('is lost by a drop after the turn', () => {
    const game = start('lines/zen', {
      queue: 'T',
      rows: '...X.X.... .......... ...X...... ..........',
    });
    Object.assign(playerOf(game).piece, { x: 4, y: 2 });
    play(game, 'cw');
    expect(playerOf(game).piece.spin).to.equal('mini');
    expect(ofType(play(game, 'drop'), 'clear')).to.eql([]);
  });

  it('needs three corners', () => {
    expect(pointsOf(INTO_SLOT, { queue: 'T', rows: 'X......... XXX...XXXX XXXX.XXXXX' })).to.eql([
      300,
    ]);
  });

  it('is for T alone', () => {
    const field = makeField(10, 40, ['.X........']);
    const spin = (kind) =>
      spinOf(field, { piece: { kind, facing: 1, x: 0, y: 1 }, kick: 1 }, 1, STANDARD_LINES);
    expect(['T', 'J'].map(spin)).to.eql(['mini', 'none']);
  });

  it('is not made full by the fifth offset of a half turn', () => {
    const field = makeField(10, 40, ['.X........']);
    const turn = { piece: { kind: 'T', facing: 1, x: 0, y: 1 }, kick: 4 };
    expect([1, 2, 3].map((quarters) => spinOf(field, turn, quarters, STANDARD_LINES))).to.eql([
      'full',
      'mini',
      'full',
    ]);
  });
});
