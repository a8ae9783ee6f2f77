import { describe, it } from 'node:test';
import { expect } from 'chai';
import { forecast } from '../../../../src/bots/lines/forecast.ts';
import { thinkLines } from '../../../../src/bots/lines/think.ts';
import { CHAINS_PRESETS } from '../../../../src/engine/chains/presets.ts';
import { makeField } from '../../../../src/engine/field.ts';
import { STANDARD_LINES } from '../../../../src/engine/lines/presets.ts';
import { words } from '../../../support/play.ts';

const WATCHING = { fields: 4000, depth: 5 };
const SIMPLE = { ...WATCHING, isSimple: true };
const SIDE = { incoming: 0, points: 0, hasAllClear: false, gauge: 0 };

const well = (rows, queue) => ({
  rules: STANDARD_LINES,
  field: makeField(10, 40, words(rows)),
  pieces: [...queue],
});
const blobs = (rows) => ({
  rules: CHAINS_PRESETS.crossplay,
  field: makeField(6, 13, words(rows)),
  pieces: ['RG', 'BY'],
});

const matchWith = (rival, more = {}) => ({
  ...{ ...SIDE, ticksUntilIncoming: 0, target: 0, ticksPerPiece: 27, ...more },
  rival: { ...SIDE, links: 0, ticksUntilFree: 0, ...rival },
});

function choicesIn(own, match, budget = WATCHING) {
  const hand = { hold: null, canHold: true, streak: 0, difficultClears: 0 };
  return thinkLines({ ...hand, ...own, match }, budget);
}
const linesCleared = (...question) => choicesIn(...question)[0].now.lines;

const CHEESE = 'XXX.XXXXXX XXXXXX.XXX X.XXXXXXXX XXXXXXXX.X ';
const QUAD = 'XXXXXXXXX. '.repeat(4);
/** Its I clears three rows now, or four after the other pieces. */
const SAVING_UP = { ...well('XXXXXXXXX. '.repeat(3), 'OJL'), hold: 'I' };
const IDLE = well('', 'OSZLJ');
const ABOUT_TO_TOP_OUT = well(CHEESE.repeat(4) + 'XXXX.XXXXX', 'OSZOS');

describe('The Lines bot that watches its rival', () => {
  it('foresees the rival’s quad, from the queue or from hold', () => {
    const sentBy = (rival) =>
      forecast(matchWith(rival), STANDARD_LINES, WATCHING).turns.reduce(
        (rows, { sent }) => rows + sent,
        0,
      );
    const rows = 'XXXXXXXXX. '.repeat(12);
    expect(sentBy(well(rows, 'OIO'))).to.equal(4);
    expect(sentBy({ ...well(rows, 'OOO'), hold: 'I' })).to.equal(4);
    expect(sentBy(well(rows, 'OOO'))).to.equal(0);
  });

  it('thinks worse of a high stack when the rival is about to attack', () => {
    const own = well(CHEESE.repeat(4), 'OSZLJ');
    const valueAgainst = (queue, budget) =>
      choicesIn(own, matchWith(well(QUAD.repeat(3), queue)), budget)[0].value;
    expect(valueAgainst('IIOOO')).to.be.below(valueAgainst('OOOOO') - 1);
    expect(valueAgainst('IIOOO', SIMPLE)).to.equal(valueAgainst('OOOOO', SIMPLE));
  });

  it('harasses a high stack with a small clear that it would otherwise save up', () => {
    expect(linesCleared(SAVING_UP, matchWith(IDLE))).to.equal(0);
    expect(linesCleared(SAVING_UP, matchWith(ABOUT_TO_TOP_OUT))).to.equal(3);
  });

  it('keeps a quad in hand until the rival is high', () => {
    const own = well(QUAD + 'XXX.XXXXXX', 'IO');
    const gainOfQuad = (rival) => {
      const choices = choicesIn(own, matchWith(rival), { ...WATCHING, depth: 1 });
      const best = (lines) => choices.find(({ now }) => now.lines === lines).value;
      return best(4) - best(0);
    };
    expect(gainOfQuad(ABOUT_TO_TOP_OUT)).to.be.above(gainOfQuad(IDLE) + 3);
  });

  it('counters with a small clear when it is high, and takes the rows when it is low', () => {
    const under = (rows) => {
      const own = well('XXXXXXXXX. '.repeat(3) + rows, 'IOO');
      return linesCleared(own, matchWith(IDLE, { incoming: 4 }));
    };
    expect(under('')).to.equal(0);
    expect(under('X.XXXXXXXX '.repeat(10))).to.equal(3);
  });

  it('digs with a single when it is buried', () => {
    const own = { ...well(`XXXXXX.... ${CHEESE.repeat(3)}`, 'IOS'), canHold: false };
    expect(linesCleared(own, matchWith(IDLE))).to.equal(1);
  });

  it('values a clear by the gauge that it adds to, and the room that a Chains rival has', () => {
    const valueOfTriple = (rows, gauge) =>
      choicesIn(SAVING_UP, matchWith(blobs(rows), { gauge })).find(({ now }) => now.lines === 3)
        .value;
    const atFirst = valueOfTriple('', 1);
    expect(valueOfTriple('', 10)).to.be.above(atFirst + 0.5);
    expect(valueOfTriple('OOOOOO '.repeat(11), 5)).to.be.above(valueOfTriple('', 5) + 3);
  });
});
