import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { thinkChains } from '../../../../src/bots/chains/think.ts';
import { findPath } from '../../../../src/bots/paths.ts';
import { STANDARD_CHAINS } from '../../../../src/engine/chains/presets.ts';
import { resolve } from '../../../../src/engine/chains/resolve.ts';
import { makeField, withBlocks } from '../../../../src/engine/field.ts';
import { outcomeOf } from '../../../../src/engine/game.ts';
import { STANDARD_LINES } from '../../../../src/engine/lines/presets.ts';
import { play, playerOf, start, words } from '../../../support/play.ts';
import { fieldOf, pairs, situation, stillFields } from './positions.ts';

const BUDGET = { fields: 6000, depth: 12 };
/** A red on the left sets off five links, for 4,840 points or 69 nuisance. */
const STAIRS = fieldOf('.GBYR. .RGBYR .RGBYR .RGBYR');
const EMPTY_FIELD = fieldOf('');
const SIDE = { incoming: 0, points: 0, hasAllClear: false, gauge: 0 };
/** A rival who could answer with a longer chain. */
const READY = {
  ...SIDE,
  rules: STANDARD_CHAINS,
  field: STAIRS,
  pieces: ['RG', 'BY', 'GG'],
  links: 0,
  ticksUntilFree: 0,
};

const match = (more) => ({
  ...SIDE,
  ticksUntilIncoming: 0,
  target: 70,
  ticksPerPiece: 40,
  rival: READY,
  ...more,
});

const choicesFor = (field, queue, facts) =>
  thinkChains(situation(field, words(queue), { match: facts ? match(facts) : null }), BUDGET);
const bestFor = (...question) => choicesFor(...question)[0];
const after = (field, { placement }) => resolve(withBlocks(field, placement.blocks)).field;

/** The first chain of three links or more. */
function firstChain(seed, budget, colours = 4) {
  const game = start('chains/endless', { seed, colours });
  const player = playerOf(game);
  while (player.counts.chain < 3 && player.pieces < 60 && !outcomeOf(game, 0)) {
    const pieces = [player.piece.colours, ...player.queue.slice(0, 2)];
    const [best] = thinkChains(situation(player.field, pieces, { colours }), budget);
    play(game, `${findPath(game, 0, best.placement).join(' ')} next`);
  }
  return player.counts.chain;
}

describe('The Chains bot', () => {
  describe('alone', () => {
    it('builds on a chain that has room to grow, and counts firing it as a loss', () => {
      const choices = choicesFor(STAIRS, 'RG BY GG');
      const fired = choices.find(({ now }) => now.links === 5);
      expect(choices[0].now.links).to.equal(0);
      expect(choices[0].later.links).to.be.above(7);
      expect(choices[0].value - fired.value).to.be.above(2000);
    });

    it('counts no first move of a game as a great loss', () => {
      const choices = choicesFor(EMPTY_FIELD, 'RG BY GG');
      expect(choices).to.have.length(22);
      expect(choices[0].value - choices[21].value).to.be.within(1, 3000);
    });

    it('fires ten links or more', () => {
      expect(firstChain(7, BUDGET)).to.be.at.least(10);
    });

    for (const colours of [3, 4, 5]) {
      it(`makes a short chain of ${colours} colours on a small budget`, () => {
        expect(firstChain(7, { fields: 300, depth: 2 }, colours)).to.be.within(4, 6);
      });
    }

    it('keeps the spawn cell free', () => {
      const field = fieldOf('..O... '.repeat(11));
      const choices = choicesFor(field, 'RG');
      const losing = choices.map((choice) => after(field, choice)[11][2] !== '.');
      expect(losing).to.deep.equal([...Array(16).fill(false), ...Array(6).fill(true)]);
    });
  });

  describe('in a match', () => {
    it('counters at once when the nuisance is about to fall', () => {
      expect(bestFor(STAIRS, 'RG BY GG', { incoming: 60 }).now.links).to.equal(5);
    });

    it('builds on while a long chain plays out, to answer with more', () => {
      const best = bestFor(STAIRS, 'RG BY RG', { incoming: 150, ticksUntilIncoming: 500 });
      expect(best.now.links).to.equal(0);
      expect(best.later.links).to.be.at.least(6);
    });

    it('does not spend its chain on two nuisance', () => {
      expect(bestFor(STAIRS, 'RG BY GG', { incoming: 2 }).now.links).to.equal(0);
    });

    it('fires at a buried rival, but not at one who can answer', () => {
      const rival = { ...READY, field: fieldOf('OOOOOO '.repeat(7)) };
      expect(bestFor(STAIRS, 'RG BY GG', { rival }).now.links).to.equal(5);
      expect(bestFor(STAIRS, 'RG BY GG', {}).now.links).to.equal(0);
    });

    it('fires at a Lines rival once the rows would fill the well', () => {
      const lines = (height) => {
        const field = makeField(10, 40, Array(height).fill('XXXXXXXXX.'));
        return { rival: { ...READY, rules: STANDARD_LINES, field } };
      };
      expect(bestFor(STAIRS, 'RG BY GG', lines(16)).now.links).to.equal(5);
      expect(bestFor(STAIRS, 'RG BY GG', lines(0)).now.links).to.equal(0);
    });

    it('counts the gauge of a Lines rival as nuisance on its way', () => {
      const charged = (gauge) => ({
        rival: { ...READY, rules: STANDARD_LINES, field: makeField(10, 40), gauge },
      });
      expect(bestFor(STAIRS, 'RG BY GG', charged(0)).now.links).to.equal(0);
      expect(bestFor(STAIRS, 'RG BY GG', charged(16)).now.links).to.equal(5);
    });

    it('takes its chance with odd nuisance before it fills the spawn cell itself', () => {
      const field = fieldOf('..O... '.repeat(11));
      const best = bestFor(field, 'RG', { incoming: 3 });
      expect(after(field, best)[11][2]).to.equal('.');
    });

    it('digs with a chain when it is buried', () => {
      const queue = words('RR GG BY BY RG YB GR YY BB RG BY GY RB GG');
      let field = fieldOf(`RR..GG ${'OOOOOO '.repeat(9)}`);
      for (let move = 0; move < 12; move++) {
        field = after(field, bestFor(field, queue.slice(move, move + 3).join(' '), {}));
      }
      expect(field.join('').match(/O/g).length).to.be.below(48);
    });

    it('cancels the nuisance that would fill the spawn cell', () => {
      const field = fieldOf(`GGG... OOO... ${'OOOOOO '.repeat(9)}`);
      expect(bestFor(field, 'GB RY RY', { incoming: 6, points: 300 }).now.links).to.equal(1);
    });
  });

  it('has nothing to say of another size of field, a lost game or an empty queue', () => {
    expect(choicesFor(makeField(10, 21), 'RG')).to.be.empty;
    expect(choicesFor(fieldOf('..O... '.repeat(12)), 'RG')).to.be.empty;
    expect(choicesFor(EMPTY_FIELD, '')).to.be.empty;
  });

  it('values every move of any position, in order, and the same way twice', () => {
    const queues = fc.array(pairs, { minLength: 1, maxLength: 3 });
    const budgets = fc.record({ fields: fc.nat(1500), depth: fc.nat(16) });
    const fights = fc.record({ incoming: fc.nat(300), ticksUntilIncoming: fc.nat(300) }).map(match);
    const facts = fc.record({ colours: fc.integer({ min: 3, max: 5 }), match: fc.option(fights) });
    const property = fc.property(stillFields, queues, facts, budgets, (...question) => {
      const think = () => thinkChains(situation(...question.slice(0, 3)), question[3]);
      const choices = think();
      expect(choices).not.to.be.empty;
      choices.forEach(({ value, now, later }, i) => {
        expect(value).to.be.finite.and.at.most(choices[i - 1]?.value ?? Infinity);
        expect(now.links).to.be.within(0, 19);
        expect(later.links).to.be.within(0, 20);
      });
      expect(think()).to.deep.equal(choices);
    });
    fc.assert(property, { seed: 1, numRuns: 80 });
  });
});
