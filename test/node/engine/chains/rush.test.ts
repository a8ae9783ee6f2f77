import { describe, it } from 'node:test';
import { expect } from 'chai';
import { findPath } from '../../../../src/bots/paths.ts';
import { resolve } from '../../../../src/engine/chains/resolve.ts';
import { RUSH_CHAINS } from '../../../../src/engine/chains/rush-chains.ts';
import { nextLinks, ticksWonBy } from '../../../../src/engine/chains/rush.ts';
import { makeField, rowsOf } from '../../../../src/engine/field.ts';
import { outcomeOf, ticksLeftOf } from '../../../../src/engine/game.ts';
import { triggerOf } from '../../../../src/features/rush/trigger.ts';
import { checked } from '../../../../src/formats/stored/schema.ts';
import { SetupSchema } from '../../../../src/formats/stored/setup.ts';
import { ofType, play, playerOf, start } from '../../../support/play.ts';
import { refusalOf } from '../../../support/refusal.ts';

/** Plays the pair where the trigger is shown, with a few ticks between presses, and gives the links. */
function fire(game) {
  const { field, piece, rush } = playerOf(game);
  const { landing } = triggerOf(field, piece.colours, rush.links);
  const path = findPath(game, 0, { hold: false, blocks: landing, spin: 'none' });
  return ofType(play(game, `${path.join(' 6 ')} next`), 'link').length;
}

/** The same for a chain in any colours. */
function patternOf(rows) {
  const colours = [...new Set(rows.join('').match(/\w/g))];
  return rows.join(' ').replace(/\w/g, (colour) => colours.indexOf(colour));
}
const mirrored = (rows) => rows.map((row) => [...row].reverse().join(''));

/** A game in which a chain of so many links has just dropped in. */
function dealt(links, seed) {
  const game = start('chains/rush', { seed });
  const player = playerOf(game);
  // One link of a chain that is two longer, with blobs left over.
  player.rush.links = links + 2;
  player.field = makeField(6, 13, ['O.....', 'O....R', 'O..RRR']);
  Object.assign(player, { piece: null, phase: 'land', wait: 1, pieces: seed });
  play(game, 'next');
  return game;
}

describe('Rush', () => {
  it('has twelve different chains of each length from 3 to 13, none of which pops by itself', () => {
    expect(Object.keys(RUSH_CHAINS).map(Number)).to.eql([3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]);
    for (const chains of Object.values(RUSH_CHAINS)) {
      const fields = chains.map((text) => makeField(6, 13, text.split(' ')));
      expect(new Set(fields.map(patternOf)).size).to.equal(12);
      for (const field of fields) expect(resolve(field).field).to.eql(field);
    }
  });

  for (const [links, chains] of Object.entries(RUSH_CHAINS)) {
    it(`has every chain of ${links}, either way round, set off in full by the pair that is dealt`, () => {
      const unseen = new Set(
        chains
          .flatMap((text) => [text.split(' '), mirrored(text.split(' '))])
          .flatMap((rows) => [true, false].map((isDouble) => `${patternOf(rows)} ${isDouble}`)),
      );
      for (let seed = 0; unseen.size > 0; seed++) {
        expect(seed, 'seeds tried').to.be.below(2000);
        const game = dealt(Number(links), seed);
        const { field, piece } = playerOf(game);
        if (!unseen.delete(`${patternOf(rowsOf(field))} ${piece.colours[0] === piece.colours[1]}`))
          continue;
        expect(fire(game), `seed ${seed}`).to.equal(Number(links));
      }
    });
  }

  it('sets the next length by how much of the last was made', () => {
    expect([9, 8, 7, 6, 5, 1].map((made) => nextLinks(8, made, false))).to.eql([10, 9, 8, 7, 6, 6]);
    expect([8, 1].map((made) => nextLinks(8, made, true))).to.eql([11, 8]);
    expect([nextLinks(4, 1, false), nextLinks(13, 13, false), nextLinks(11, 11, true)]).to.eql([
      3, 13, 13,
    ]);
  });

  it('wins half a second for each link after the second, and five for an all clear', () => {
    expect([1, 2, 3, 10].map((made) => ticksWonBy(made, false))).to.eql([0, 0, 30, 240]);
    expect(ticksWonBy(4, true)).to.equal(360);
  });

  it('starts with a minute and four links, and adds to both', () => {
    const game = start('chains/rush', { seed: 3 });
    expect(ticksLeftOf(game, 0)).to.equal(3600);
    expect(fire(game)).to.equal(4);
    const { rush, tick, counts } = playerOf(game);
    expect(counts.allClears).to.equal(1);
    expect(rush.links).to.equal(5 + 2);
    expect(ticksLeftOf(game, 0)).to.equal(3600 + 60 + 300 - tick);
  });

  it('keeps the field after a move that pops nothing', () => {
    const game = start('chains/rush', { seed: 3 });
    playerOf(game).field = makeField(6, 13, ['O.....']);
    expect(ofType(play(game, 'drop next'), 'preset')).to.eql([]);
    expect(playerOf(game).field[0][0]).to.equal('O');
  });

  it('lets the move in which time runs out be finished, and then wins no more time', () => {
    const game = start('chains/rush', { seed: 3 });
    playerOf(game).tick = 3599;
    play(game, '20');
    expect(outcomeOf(game, 0)).to.equal(null);
    expect(fire(game)).to.equal(4);
    expect(outcomeOf(game, 0)).to.equal('finished');
    expect(playerOf(game).rush.extraTicks).to.equal(0);
  });

  it('is refused in a stored setup without previews, where there may be no next pair', () => {
    const { setup } = start('chains/rush', { seed: 3 });
    const refusalWith = (previews) =>
      refusalOf(() =>
        checked(SetupSchema, { ...setup, seats: [{ ...setup.seats[0], overrides: { previews } }] }),
      );
    expect(refusalWith(1)).to.equal(null);
    expect(refusalWith(0).code).to.equal('damaged');
  });

  it('rings the trigger alone while the pair in hand lacks its colour', () => {
    const field = makeField(
      6,
      13,
      ['G.....', 'RG....', 'RG....', 'RG....'].map((row) => `.${row.slice(0, 5)}`),
    );
    const { links, group, landing } = triggerOf(field, 'BY', 2);
    expect([links, group.map(({ kind }) => kind).join(''), landing]).to.eql([2, 'RRR', []]);
  });
});
