import { describe, it } from 'node:test';
import { expect } from 'chai';
import { act, outcomeOf, viewOf } from '../../../../src/engine/game.ts';
import { buttonStep } from '../../../../src/engine/history/log.ts';
import { LINES_PRESETS } from '../../../../src/engine/lines/presets.ts';
import { sequenceOf } from '../../../../src/engine/lines/randomiser.ts';
import { withPushDown } from '../../../../src/engine/lines/timing/console.ts';
import { hold, ticksAt } from '../../../support/buttons.ts';
import { expectStack, ofType, pieceCells, playerOf, record } from '../../../support/play.ts';

const retro = (choices = {}) => record('lines/retro', { seed: 0x123456, ...choices });
const rows = (row, count) => `${row} `.repeat(count);
/** An I that stands in the right column, pushed down until the next piece appears. */
const I_AT_RIGHT = 'cw . right . right . right . right . down*next';

describe('Retro’s held sides', () => {
  it('shift at once, after 16 ticks, and then every 6', () => {
    expect(ticksAt(hold(retro({ queue: 'O' }), 'left*40'), 'shift')).to.eql([1, 17, 23, 29]);
  });

  it('charge fully against a wall, so the next piece moves on its first tick', () => {
    const game = retro({ queue: 'O O', level: 19 });
    hold(game, 'left*10 . down left . left . left . left . left left*next');
    const { tick } = playerOf(game);
    expect(ticksAt(hold(game, 'left*8'), 'shift')).to.eql([tick + 1, tick + 7]);
  });

  it('keep their charge through a release, and are no press if they went down in a delay', () => {
    const game = retro({ queue: 'O O' });
    hold(game, 'right*11 . down*39 right*next');
    const { tick } = playerOf(game);
    expect(ticksAt(hold(game, 'right*8'), 'shift')).to.eql([tick + 6]);
  });

  it('do nothing while down is held, and go right when both are', () => {
    expect(ofType(hold(retro(), 'left+down*30'), 'shift')).to.be.empty;
    const game = retro({ queue: 'O' });
    hold(game, 'left+right');
    expect(pieceCells(game)).to.equal('5,18 5,19 6,18 6,19');
  });
});

describe('Retro’s buttons', () => {
  it('lose no press that is shorter than a tick, and keep their order', () => {
    const game = retro({ queue: 'O' });
    for (const button of ['left', 'left', 'right'])
      for (const goesDown of [true, false]) game.enter(0, buttonStep(button, goesDown));
    const columns = [1, 2, 3, 4, 5].map(() => (game.tick(), playerOf(game).piece.x));
    expect(columns).to.eql([4, 4, 3, 4, 4]);
  });

  it('are the only way to steer', () => {
    expect(['left', 'drop', 'hold'].some((action) => act(retro().game, 0, action))).to.be.false;
  });
});

describe('Retro’s falling', () => {
  it('begins after 96 ticks, or as soon as down is pressed', () => {
    expect(ticksAt(hold(retro({ level: 19 }), '.*100'), 'fall')).to.eql([97, 99]);
    expect(ticksAt(hold(retro({ level: 19 }), '.*5 down .*2'), 'fall')).to.eql([6, 8]);
  });

  it('is a row every other tick under down, which each piece needs pressed anew', () => {
    const game = retro({ queue: 'O O' });
    expect(ticksAt(hold(game, 'down*7'), 'lower')).to.eql([3, 5, 7]);
    hold(game, 'down*next');
    expect(ofType(hold(game, 'down*20'), 'lower')).to.be.empty;
  });

  it('is two rows a tick from level 39 under the line cap, and one without it', () => {
    const heights = [1, 0].map((cap) => {
      const game = retro({ queue: 'O', cap, rules: { startLevel: 39 } });
      hold(game, '.*98');
      return playerOf(game).piece.y;
    });
    expect(heights).to.eql([15, 17]);
  });
});

describe('Retro’s delays', () => {
  for (const [height, delay] of [
    [0, 10],
    [1, 12],
    [4, 12],
    [5, 14],
    [9, 16],
    [13, 18],
    [16, 18],
  ]) {
    it(`are ${delay} ticks for an O on ${height} rows`, () => {
      const events = hold(retro({ queue: 'O', rows: rows('....XX....', height) }), 'down*next');
      expect(ticksAt(events, 'spawn')[0] - ticksAt(events, 'lock')[0]).to.equal(delay);
    });
  }

  it('are 17 to 20 ticks longer with a clear, by the frame count', () => {
    const delays = [0, 1, 2, 3].map((late) => {
      const events = hold(retro({ queue: 'O', rows: 'XXXX..XXXX' }), `.*${late} down*next`);
      const [first] = ticksAt(events, 'wipe');
      expect(first % 4).to.equal(1);
      expect(ticksAt(events, 'wipe')).to.eql([0, 4, 8, 12, 16].map((ticks) => first + ticks));
      expect(ticksAt(events, 'clear')).to.eql([first + 16]);
      return ticksAt(events, 'spawn')[0] - ticksAt(events, 'lock')[0];
    });
    expect(delays).to.have.members([27, 28, 29, 30]);
  });

  it('show a full row going from the middle outwards', () => {
    const game = retro({ queue: 'O', rows: 'XXXX..XXXX' });
    const floors = [];
    while (playerOf(game).counts.lines === 0) {
      const [floor] = viewOf(game.game, 0).field;
      if (floor !== floors.at(-1)) floors.push(floor);
      hold(game, 'down');
    }
    expect(floors).to.eql([
      'XXXX..XXXX',
      'XXXXOOXXXX',
      'XXXX..XXXX',
      'XXX....XXX',
      'XX......XX',
      'X........X',
    ]);
  });
});

describe('Retro’s level and score', () => {
  for (const [level, lines] of [
    [0, 10],
    [8, 90],
    [9, 100],
    [15, 100],
    [16, 110],
    [18, 130],
    [19, 140],
    [29, 200],
  ]) {
    it(`rise from ${level} at ${lines} lines, and then every 10`, () => {
      const levels = [lines - 1, lines, lines + 9, lines + 10].map((reached) => {
        const game = retro({ queue: 'O', rows: 'XXXX..XXXX', level });
        playerOf(game).counts.lines = reached - 1;
        hold(game, 'down*next');
        return playerOf(game).level - level;
      });
      expect(levels).to.eql([0, 1, 1, 2]);
    });
  }

  it('score a clear at the level that it leads to, with no cap, and note the transition', () => {
    const game = retro({ queue: 'I', rows: rows('XXXXXXXXX.', 4), level: 18 });
    Object.assign(playerOf(game), { score: 999_000 }).counts.lines = 128;
    const [{ points }] = ofType(hold(game, I_AT_RIGHT), 'clear');
    const { score, tally } = playerOf(game);
    expect(points).to.equal(24_000);
    expect(score).to.be.within(1_023_000, 1_023_020);
    expect(tally.transition).to.equal(score);
  });

  it('add push-down points in the console’s wrong base', () => {
    const cases = [
      [0, 1],
      [0, 2],
      [0, 11],
      [0, 17],
      [8, 5],
      [195, 9],
      [99, 20],
    ];
    expect(cases.map(([score, pushed]) => withPushDown(score, pushed))).to.eql([
      0, 1, 10, 10, 12, 200, 110,
    ]);
  });
});

describe('Retro’s top', () => {
  const TOWER = rows('....XX....', 19);

  it('loses a tick after a piece locks in the stack', () => {
    const events = hold(retro({ queue: 'O', rows: TOWER }), 'down*10');
    expect(events.map(({ type, tick }) => `${type} ${tick}`)).to.eql(['end 4']);
  });

  it('lets a piece that appears in the stack be saved by a move that fits', () => {
    const game = retro({ queue: 'O', rows: rows('....X.....', 19) });
    hold(game, 'right . down*next');
    expect(outcomeOf(game.game, 0)).to.be.null;
  });

  it('keeps cells above the well unseen and in place through a clear', () => {
    const game = retro({ queue: 'I', rows: `XXXXX.XXXX ${rows('.XXXXXXXXX', 18)}` });
    hold(game, 'cw . down*next');
    expect(playerOf(game).field.slice(18, 22)).to.eql([
      '.....I....',
      '..........',
      '.....I....',
      '.....I....',
    ]);
    expect(viewOf(game.game, 0).field[20]).to.equal('..........');
  });
});

describe('Retro’s pieces', () => {
  it('follow from the six hex digits of the seed', () => {
    expect(sequenceOf(LINES_PRESETS.retro, 0x123456, 0, 10).join('')).to.equal('ZTZIJIJOZT');
  });

  it('turn without kicks', () => {
    const game = retro({ queue: 'I' });
    hold(game, `cw . ${'left . '.repeat(5)} cw . down*next`);
    expectStack(game, rows('I.........', 4));
  });

  it('are tallied, with the drought and the burn', () => {
    const game = retro({
      queue: 'I O O T I S',
      rows: `XXXX..XXX. ${rows('XXXXXXXXX.', 3)} XXXXXXXX..`,
    });
    hold(game, `${I_AT_RIGHT} . down*next . down*next`);
    expect(playerOf(game).tally).to.eql({
      pieces: [1, 0, 0, 2, 0, 1, 0],
      drought: 3,
      longestDrought: 3,
      burn: 3,
      transition: null,
    });
    hold(game, '. down*next');
    expect(playerOf(game).tally).to.include({ drought: 0, longestDrought: 3 });
  });
});
