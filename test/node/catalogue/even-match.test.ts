import { describe, it } from 'node:test';
import { expect } from 'chai';
import { possibleSpeed } from '../../../src/catalogue/bot-speed.ts';
import { evenRival, ladderOf } from '../../../src/catalogue/even-match.ts';
import { draw, makeRandom } from '../../../src/engine/random.ts';
import { GAME_NAMES } from '../../../src/engine/setup.ts';

const rungOf = ({ game, level, pps }) =>
  ladderOf(game).findIndex((rung) => rung.level === level && rung.pps === pps);

const result = (rival, hasWon, others) => ({
  variant: { game: 'lines', mode: 'versus', rival: { game: 'lines', ...rival } },
  outcome: hasWon ? 'finished' : 'lost',
  ...others,
});

/** Even matches, oldest first. `wins` is told the rung and the number of the match. */
function played(game, matches, wins) {
  const results = [];
  for (let number = 0; number < matches; number++) {
    const rival = evenRival(results, 'lines', game);
    results.unshift(result(rival, wins(rungOf(rival), number)));
  }
  return results
    .map(({ variant, outcome }) => ({ rung: rungOf(variant.rival), hasWon: outcome !== 'lost' }))
    .reverse();
}

const after = (...results) => evenRival(results.reverse(), 'lines', 'lines');

describe('an even match', () => {
  for (const game of GAME_NAMES) {
    const ladder = ladderOf(game);

    it(`offers only speeds that a bot of ${game} can keep to`, () => {
      const speeds = ladder.flatMap(({ pps }) => pps ?? []);
      expect(speeds.map((pps) => possibleSpeed(game, pps))).to.eql(speeds);
    });

    it(`finds any player's place among the bots of ${game} in ten matches`, () => {
      for (let best = -1; best < ladder.length; best++) {
        const { rung } = played(game, 11, (each) => each <= best).at(-1);
        expect(rung).to.be.within(best - 1, best + 2);
      }
    });
  }

  it('has a steady player win about half, though luck decides close matches', () => {
    const random = makeRandom(1);
    for (const skill of [3, 9.5, 16, 24]) {
      const wins = (rung) => draw(random, 1000) < 1000 / (1 + Math.exp(rung - skill));
      const last = played('lines', 30, wins).slice(10);
      expect(last.filter(({ hasWon }) => hasWon).length).to.be.within(8, 12);
    }
  });

  it('catches up with a player who has become much better', () => {
    const matches = played('lines', 28, (rung, number) => rung <= (number < 20 ? 5 : 20));
    expect(matches.at(-1).rung).to.be.within(17, 24);
  });

  it('counts only matches of the same pairing against a bot', () => {
    const { variant } = result({ level: 5 }, true);
    const others = [
      { ...variant, game: 'chains' },
      { ...variant, rival: { game: 'chains', level: 5 } },
      { ...variant, mode: 'together', rival: { game: 'lines', level: 0 } },
      { game: 'lines', mode: 'sprint' },
    ].map((each) => ({ variant: each, outcome: 'finished' }));
    expect(after(...others)).to.eql(after());
  });

  it('learns from a chosen bot only what is a surprise', () => {
    const strong = result({ level: 4 }, true);
    expect(after(strong)).to.eql({ game: 'lines', level: 4, pps: 1.4, isEven: true });
    for (const expected of [
      result({ level: 1 }, true),
      result({ level: 6, pps: 0.2 }, true),
      result({ level: 6 }, false),
      result({ level: 2 }, false, { wasGivenUp: true }),
    ]) {
      expect(after(strong, expected)).to.eql(after(strong));
    }
    expect(after(strong, result({ level: 2 }, false)).level).to.equal(3);
  });
});
