import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { thinkLines, weighLines } from '../../../../src/bots/lines/think.ts';
import { situationOf } from '../../../../src/bots/situation.ts';
import { makeField, stackHeight } from '../../../../src/engine/field.ts';
import { outcomeOf } from '../../../../src/engine/game.ts';
import { attackOf } from '../../../../src/engine/lines/attack.ts';
import { STANDARD_LINES } from '../../../../src/engine/lines/presets.ts';
import { cellsOf, expectStack, playerOf, start } from '../../../support/play.ts';
import { anyBoard, anyKind, follow, nameOf } from './support.ts';

const BUDGET = { fields: 2000, depth: 6 };

const choicesIn = (game, changes, budget = BUDGET) =>
  thinkLines({ ...situationOf(game, 0), ...changes }, budget);

const playBest = (game, changes, budget) =>
  follow(game, choicesIn(game, changes, budget)[0].placement);

const under = (incoming, ticksUntilIncoming = 0) => ({
  match: { incoming, ticksUntilIncoming, ticksPerPiece: 30, rival: { isAbsent: true } },
});

describe('The Lines bot', () => {
  it('tucks a piece under an overhang', () => {
    const game = start('lines/zen', { rows: 'XXXXX..... XXXX...... XXXX......', queue: 'O' });
    playBest(game, { pieces: ['O'], canHold: false });
    expectStack(game, 'XXXXX..... XXXXOO.... XXXXOO....');
  });

  it('spins a T into its slot', () => {
    const game = start('lines/zen', { rows: 'XXX....... XX...XXXXX XXX.XXXXXX', queue: 'T' });
    const [best] = choicesIn(game, { pieces: ['T'] });
    expect(best.now).to.deep.equal({ lines: 2, spin: 'full' });
    expect(follow(game, best.placement).clear).to.include({ lines: 2, spin: 'full' });
  });

  it('says what it sees coming', () => {
    const game = start('lines/zen', { rows: 'XXX....... XX...XXXXX XXX.XXXXXX', queue: 'O T' });
    const [best] = choicesIn(game, { pieces: ['O', 'T'], canHold: false });
    expect(best.now).to.deep.equal({ lines: 0, spin: 'none' });
    expect(best.later).to.deep.equal({ lines: 2, spin: 'full' });
  });

  for (const [where, board, pieces] of [
    ['in hold', { queue: 'S', hold: 'I' }, ['S']],
    ['next', { queue: 'S I' }, ['S', 'I']],
  ]) {
    it(`holds for a quad when the I is ${where}, if it may`, () => {
      const game = start('lines/zen', { rows: 'XXXXXXXXX. '.repeat(12), ...board });
      const refused = choicesIn(game, { pieces, canHold: false });
      expect(refused.map(({ placement }) => placement.hold)).to.deep.equal(Array(17).fill(false));
      const { actions, clear } = playBest(game, { pieces }, { fields: 60, depth: 1 });
      expect(actions[0]).to.equal('hold');
      expect(clear.lines).to.equal(4);
    });
  }

  it('digs through 18 rows of untidy garbage in few pieces', () => {
    const game = start('lines/dig');
    while (!outcomeOf(game, 0) && playerOf(game).pieces < 55) playBest(game);
    expect(outcomeOf(game, 0)).to.equal('finished');
  });

  it('sees that only a clear keeps fatal garbage from rising', () => {
    const game = start('lines/zen', { rows: 'XXXXXXXXX. '.repeat(13), queue: 'L' });
    const costOfStacking = (changes) => {
      const choices = choicesIn(game, { pieces: ['L'], canHold: false, ...changes });
      return choices[0].value - choices.find(({ now }) => now.lines === 0).value;
    };
    expect(costOfStacking({})).to.be.below(10);
    expect(costOfStacking(under(8))).to.be.above(50);
    expect(costOfStacking(under(8, 600))).to.be.below(50);
  });

  it('must spend the I that it was saving to cancel an attack', () => {
    const game = start('lines/zen', { rows: 'XXXXXXXXX. '.repeat(3), queue: 'O', hold: 'I' });
    const changes = { pieces: ['O', 'J', 'L'], difficultClears: 1 };
    expect(choicesIn(game, changes)[0].now.lines).to.equal(0);
    const [best, second] = choicesIn(game, { ...changes, ...under(16) });
    expect(best.now.lines).to.equal(3);
    expect(best.value - second.value).to.be.above(5);
  });

  it('sends more with a greater budget, and survives on the least', () => {
    const [weak, strong] = [{ fields: 60, depth: 1 }, BUDGET].map((budget) => {
      const game = start('lines/zen');
      let attack = 0;
      for (let i = 0; i < 200; i++) {
        const { clear } = playBest(game, {}, budget);
        if (clear?.lines) attack += attackOf(clear, STANDARD_LINES.attack);
      }
      expect(stackHeight(playerOf(game).field)).to.be.below(14);
      return attack;
    });
    expect(strong).to.be.above(Math.max(130, weak));
  });

  it('values every move, and one that covers the well far below the best', () => {
    const game = start('lines/zen', { rows: 'XXXXXXXXX. '.repeat(3), queue: 'O' });
    const choices = choicesIn(game, { canHold: false });
    expect(choices).to.have.length(9);
    expect(cellsOf(choices[8].placement.blocks)).to.equal('8,3 8,4 9,3 9,4');
    expect(choices[0].value - choices[8].value).to.be.within(1, 10);
  });

  it('keeps to its budget, and offers each reachable choice once, best first', () => {
    const property = fc.property(anyBoard, fc.integer({ min: 300, max: 3000 }), (board, most) => {
      const game = start('lines/zen', board);
      const { choices, fields } = weighLines(situationOf(game, 0), { fields: most, depth: 6 });
      expect(fields).to.be.at.most(most);
      const values = choices.map(({ value }) => value);
      expect(values).to.deep.equal(values.toSorted((a, b) => b - a));
      const names = choices.map(({ placement }) => `${placement.hold} ${nameOf(placement)}`);
      expect(new Set(names).size).to.equal(choices.length);
      expect(nameOf(follow(game, choices[0].placement))).to.equal(nameOf(choices[0].placement));
    });
    fc.assert(property, { seed: 3, numRuns: 60 });
  });

  it('answers in absurd positions', () => {
    const row = fc.constantFrom(
      '..........',
      'XXXXXXXXXX',
      'X.X.X.X.X.',
      'XXX....XXX',
      '....X.....',
    );
    const anySituation = fc.record({
      rules: fc.constant(STANDARD_LINES),
      field: fc.array(row, { maxLength: 40, size: 'max' }).map((rows) => makeField(10, 40, rows)),
      pieces: fc.array(anyKind, { maxLength: 8 }),
      hold: fc.option(anyKind),
      canHold: fc.boolean(),
      streak: fc.nat(1000),
      difficultClears: fc.nat(1),
      match: fc.option(fc.nat(500).map((incoming) => under(incoming).match)),
    });
    const anyBudget = fc.record({ fields: fc.nat(1500), depth: fc.nat(12) });
    const property = fc.property(anySituation, anyBudget, (situation, budget) => {
      const choices = thinkLines(situation, budget);
      for (const { value } of choices) expect(value).to.be.within(-2000, 200);
      if (situation.pieces.length > 0 && stackHeight(situation.field) <= 20) {
        expect(choices).not.to.be.empty;
      }
    });
    fc.assert(property, { seed: 4, numRuns: 200 });
  });
});
