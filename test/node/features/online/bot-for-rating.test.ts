import { describe, it } from 'node:test';
import { expect } from 'chai';
import { ladderOf, rivalOfRating } from '../../../../src/catalogue/even-match.ts';
import { GAME_NAMES } from '../../../../src/engine/setup.ts';

describe('the bot for a rating', () => {
  it('climbs the whole ladder as the rating rises, and stays on it', () => {
    for (const game of GAME_NAMES) {
      const bots = Array.from({ length: 400 }, (_, at) => rivalOfRating(game, 10 * at));
      const distinct = new Map(bots.map((bot) => [JSON.stringify(bot), bot]));
      expect([...distinct.values()]).to.eql(ladderOf(game));
    }
  });
});
