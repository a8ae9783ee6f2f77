import { describe, it } from 'node:test';
import { expect } from 'chai';
import { outcomeOf, viewOf } from '../../../../src/engine/game.ts';
import { gradeOf, nextGradeScore } from '../../../../src/engine/grades.ts';
import { fallRateAt } from '../../../../src/engine/lines/gravity.ts';
import { LINES_PRESETS } from '../../../../src/engine/lines/presets.ts';
import { sequenceOf } from '../../../../src/engine/lines/randomiser.ts';
import { hold, ticksAt } from '../../../support/buttons.ts';
import { expectBoard, ofType, pieceCells, playerOf, record } from '../../../support/play.ts';

const RULES = LINES_PRESETS.arcade;
const arcade = (choices = {}) => record('lines/arcade', choices);
const rows = (row, count) => `${row} `.repeat(count);

/** A game whose first piece has just appeared, and been moved to this pivot and facing. */
function placed(kind, board, x, y, facing = 0) {
  const game = arcade({ queue: kind, rows: board });
  hold(game, '.');
  Object.assign(playerOf(game).piece, { x, y, facing });
  return game;
}

/** At 20G, an I that has appeared upright over a gap of so many rows in its column. */
const overGap = (lines, choices = {}) =>
  arcade({ queue: 'I I', instant: 1, rows: `${rows('XXXXX.XXXX', lines)} .XXXXXXXXX`, ...choices });

describe('Arcade’s turning', () => {
  it('starts with a piece’s highest cells in the top row', () => {
    const cells = ['T', 'I', 'O'].map((queue) => {
      const game = arcade({ queue });
      hold(game, '.');
      return pieceCells(game);
    });
    expect(cells).to.eql(['3,19 4,18 4,19 5,19', '3,19 4,19 5,19 6,19', '4,18 4,19 5,18 5,19']);
  });

  it('keeps a piece on the floor in every facing', () => {
    const game = placed('T', '', 4, 1);
    const boards = [
      '....t..... ...tt..... ....t.....',
      '....t..... ...ttt....',
      '....t..... ....tt.... ....t.....',
    ];
    for (const board of boards) {
      hold(game, 'cw .');
      expectBoard(game, board);
    }
  });

  it('kicks right, or else left', () => {
    const atLeft = placed('T', '', 0, 1, 3);
    hold(atLeft, 'cw');
    expectBoard(atLeft, 'ttt....... .t........');
    const atRight = placed('T', '', 9, 1, 1);
    hold(atRight, 'ccw');
    expectBoard(atRight, '.......ttt ........t.');
  });

  it('never kicks an I, at a wall or on the floor', () => {
    for (const game of [placed('I', '', -1, 5, 1), placed('I', '', 4, 0)])
      expect(ofType(hold(game, 'cw'), 'turn')).to.be.empty;
  });

  it('does not kick where the first blocked cell is in the centre column', () => {
    for (const kind of ['T', 'J', 'L'])
      for (const way of ['cw', 'ccw']) {
        const game = placed(kind, `....X..... ${rows('..........', 2)}`, 4, 1);
        expect(ofType(hold(game, way), 'turn'), kind + way).to.be.empty;
      }
  });

  it('does kick where a cell beside the centre comes first', () => {
    const game = placed('L', '...X...... .......... ....X.....', 4, 1);
    hold(game, 'cw');
    expectBoard(game, '...Xll.... .....l.... ....Xl....');
  });

  it('turns a piece as it appears, clockwise if both are held, and not into the stack', () => {
    const facings = ['cw', 'ccw', 'cw+ccw'].map((buttons) => {
      const game = arcade({ queue: 'O T' });
      hold(game, `down*25 ${buttons}*next`);
      return playerOf(game).piece.facing;
    });
    expect(facings).to.eql([1, 3, 1]);
    const blocked = arcade({ queue: 'I', rows: rows('.....X....', 19) });
    hold(blocked, 'cw');
    expect(pieceCells(blocked)).to.equal('3,19 4,19 5,19 6,19');
  });

  it('loses when a new piece overlaps the stack', () => {
    const game = arcade({ queue: 'T', rows: rows('....X.....', 19) });
    hold(game, '.');
    expect(outcomeOf(game.game, 0)).to.equal('lost');
  });
});

describe('Arcade’s timing', () => {
  it('shifts at once, after 15 ticks, and then at every tick', () => {
    expect(ticksAt(hold(arcade({ queue: 'O' }), '. left*30'), 'shift')).to.eql([2, 17, 18, 19]);
  });

  it('charges in the entry delay, and shifts from the piece’s second tick', () => {
    const game = arcade({ queue: 'O O' });
    hold(game, 'down*19 right*next');
    const { tick, piece } = playerOf(game);
    expect(piece.x).to.equal(4);
    expect(ticksAt(hold(game, 'right*2'), 'shift')).to.eql([tick + 1, tick + 2]);
  });

  it('lands a piece as it appears at 20G, and locks it 30 ticks later however it is moved', () => {
    const game = arcade({ queue: 'T', instant: 1 });
    hold(game, '.');
    expectBoard(game, '...ttt.... ....t.....');
    expect(ticksAt(hold(game, 'left . cw . right . '.repeat(6)), 'lock')).to.eql([31]);
  });

  it('starts the lock delay again with a fall', () => {
    const game = arcade({ queue: 'O', instant: 1, rows: '....X.....' });
    expect(ticksAt(hold(game, '.*20 right .*40'), 'lock')).to.eql([50]);
  });

  it('crosses a gap at 20G by a turn and a shift in one tick', () => {
    const cellsAfter = (script) => {
      const game = arcade({
        queue: 'I',
        instant: 1,
        rows: `${rows('XXXXX..XXX', 2)} ${rows('XXXXX.X.XX', 3)}`,
      });
      hold(game, script);
      return pieceCells(game);
    };
    expect(cellsAfter('. cw . right')).to.equal('5,0 5,1 5,2 5,3');
    expect(cellsAfter('. cw+right')).to.equal('6,3 6,4 6,5 6,6');
  });

  it('waits 30 ticks for the next piece, and 71 after a clear', () => {
    const delays = ['', 'XXXX..XXXX'].map((board) => {
      const events = hold(arcade({ queue: 'O', rows: board }), '. down*next');
      return ticksAt(events, 'spawn')[1] - ticksAt(events, 'lock')[0];
    });
    expect(delays).to.eql([30, 71]);
  });

  it('has gravity that drops back at 200 and is 20G from 500', () => {
    const speeds = [0, 29, 30, 199, 200, 251, 449, 499, 500].map(
      (level) => fallRateAt(RULES, { level, extraGravity: 0 }).perTick,
    );
    expect(speeds).to.eql([4, 4, 6, 144, 4, 256, 1024, 768, 5120]);
  });

  it('shows a ghost only below level 100', () => {
    const ghosts = [0, 100].map((start) => {
      const game = arcade({ start });
      hold(game, '.');
      return viewOf(game.game, 0).ghost.length;
    });
    expect(ghosts).to.eql([4, 0]);
  });
});

describe('Arcade’s level', () => {
  for (const [level, next] of [
    [0, 1],
    [98, 99],
    [99, 99],
    [899, 899],
    [997, 998],
    [998, 998],
  ]) {
    it(`goes from ${level} to ${next} with a new piece`, () => {
      const game = arcade();
      playerOf(game).level = level;
      hold(game, '. down*next');
      expect(playerOf(game).level).to.equal(next);
    });
  }

  it('passes a stop with a clear, which ends the section', () => {
    const game = overGap(2);
    playerOf(game).level = 99;
    const events = hold(game, 'cw down');
    expect(playerOf(game).level).to.equal(101);
    expect(playerOf(game).grading.sections).to.eql([2]);
    expect(ofType(events, 'level')[0].level).to.equal(100);
  });
});

describe('Arcade’s score', () => {
  const pointsOf = (events) => ofType(events, 'clear').map(({ points }) => points);

  it('grows with the level and with a combo', () => {
    const game = overGap(6, { start: 100 });
    expect(pointsOf(hold(game, 'cw*140'))).to.eql([728, 486]);
  });

  it('counts the ticks of down, and four times for an empty field', () => {
    expect(pointsOf(hold(overGap(4, { start: 100 }), 'cw down'))).to.eql([27 * 4 * 7]);
    expect(pointsOf(hold(overGap(4, { rows: rows('XXXXX.XXXX', 4) }), 'cw*31'))).to.eql([
      1 * 4 * 7 * 4,
    ]);
  });

  it('earns grades', () => {
    const scores = [0, 399, 400, 12_000, 16_000, 119_999, 200_000];
    expect(scores.map((score) => gradeOf({ score, level: 0 }))).to.eql([
      '9',
      '9',
      '8',
      '1',
      'S1',
      'S8',
      'S9',
    ]);
    expect([0, 400, 120_000].map(nextGradeScore)).to.eql([400, 800, undefined]);
    expect(ofType(hold(overGap(4, { start: 100 }), 'cw*31'), 'grade')[0].grade).to.equal('8');
  });
});

describe('Arcade’s Grand Master', () => {
  /** The grade after singles that reach 300, 500 and 999, each at a tick and with a score before it. */
  function gradeAfter(checks, start = 0) {
    let { grading } = playerOf(arcade({ start }));
    let game;
    for (const [level, tick, score] of checks) {
      game = overGap(1);
      Object.assign(playerOf(game), { level: level - 1, tick: tick - 31, score, grading });
      hold(game, 'cw*31');
      ({ grading } = playerOf(game));
    }
    expect(outcomeOf(game.game, 0)).to.equal('finished');
    return gradeOf(playerOf(game));
  }

  // Each single's own points just make up the score that is due.
  const JUST = [
    [300, 15_300, 12_000 - 75],
    [500, 27_000, 40_000 - 125],
    [999, 48_600, 126_000 - 250],
  ];

  it('is earned by meeting all three conditions exactly', () => {
    expect(gradeAfter(JUST)).to.equal('GM');
  });

  it('is missed by one tick or one point at any of them', () => {
    for (const [at, [level, tick, score]] of JUST.entries())
      for (const missed of [
        [level, tick + 1, score],
        [level, tick, score - 1],
      ])
        expect(gradeAfter(JUST.with(at, missed)), String(missed)).to.equal('S9');
  });

  it('is not for a game that began in a later section', () => {
    expect(gradeAfter(JUST, 200)).to.equal('S9');
  });
});

describe('Arcade’s pieces', () => {
  it('follow from the seed, and never begin with an S, a Z or an O', () => {
    expect(sequenceOf(RULES, 0x1234abcd, 0, 10).join('')).to.equal('JISTLOITZS');
    const firsts = new Set(
      Array.from({ length: 200 }, (_, seed) => sequenceOf(RULES, seed, 0, 1)[0]),
    );
    expect([...firsts]).to.have.members(['I', 'J', 'L', 'T']);
  });
});
