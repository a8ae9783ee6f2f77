import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { findChainsPath } from '../../../../src/bots/chains/path.ts';
import { thinkChains } from '../../../../src/bots/chains/think.ts';
import { findPath } from '../../../../src/bots/paths.ts';
import { landingOf } from '../../../../src/engine/chains/landings.ts';
import { fits } from '../../../../src/engine/chains/pair.ts';
import { STANDARD_CHAINS } from '../../../../src/engine/chains/presets.ts';
import { resolve } from '../../../../src/engine/chains/resolve.ts';
import { rowsOf, withBlocks } from '../../../../src/engine/field.ts';
import { play, playerOf, start } from '../../../support/play.ts';
import { pairs, situation, stillFields } from './positions.ts';

const GLANCE = { fields: 22, depth: 1 };

const gameOn = (field, pair) =>
  start('chains/endless', { rows: rowsOf(field).join(' '), queue: pair });

function pathTo(game, x, facing) {
  const player = playerOf(game);
  const { field, piece } = player;
  const blocks = landingOf(field, { ...piece, x, y: field.length - 1, facing });
  return findChainsPath(player, { blocks }, STANDARD_CHAINS)?.join(' ') ?? null;
}

describe('Routing a pair', () => {
  it('reaches every placement that the bot offers, in the real engine', () => {
    const property = fc.property(stillFields, pairs, (field, pair) => {
      for (const { placement, now } of thinkChains(situation(field, [pair]), GLANCE)) {
        const game = gameOn(field, pair);
        play(game, `${findPath(game, 0, placement).join(' ')} next`);
        const expected = resolve(withBlocks(field, placement.blocks));
        expect(playerOf(game).field).to.deep.equal(expected.field);
        expect(playerOf(game).counts.chain).to.equal(now.links);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('reaches no placement that the bot leaves out', () => {
    const property = fc.property(stillFields, pairs, (field, colours) => {
      const player = playerOf(gameOn(field, colours));
      const reached = [0, 1, 2, 3, 4, 5]
        .flatMap((x) => [0, 1, 2, 3].map((facing) => ({ x, y: 12, facing, colours })))
        .filter((pair) => fits(field, pair))
        .map((pair) => landingOf(field, pair))
        .filter((blocks) => findChainsPath(player, { blocks }, STANDARD_CHAINS));
      const offered = thinkChains(situation(field, [colours]), GLANCE);
      const resultOf = (blocks) => withBlocks(field, blocks).join();
      expect(offered.map(({ placement }) => resultOf(placement.blocks))).to.have.members([
        ...new Set(reached.map(resultOf)),
      ]);
    });
    fc.assert(property, { seed: 2, numRuns: 100 });
  });

  it('does not turn a pair of one colour over', () => {
    expect(pathTo(start('chains/endless', { queue: 'RR' }), 2, 2)).to.equal('drop');
    expect(pathTo(start('chains/endless', { queue: 'RG' }), 2, 2)).to.equal('cw cw drop');
  });

  it('needs one press for a quick turn that is already armed', () => {
    const game = start('chains/endless', { queue: 'RG', rows: '.O.O.. '.repeat(12) });
    expect(pathTo(game, 2, 2)).to.equal('cw cw drop');
    play(game, 'cw');
    expect(pathTo(game, 2, 2)).to.equal('cw drop');
  });

  it('climbs a column of twelve by a floor kick, and only if there is a floor to kick', () => {
    const rows = (row) => `...O.. ${`${row} `.repeat(11)}`;
    expect(pathTo(start('chains/endless', { queue: 'RG', rows: rows('...O..') }), 4, 0)).to.be.null;
    const game = start('chains/endless', { queue: 'RG', rows: rows('..OO..') });
    play(game, pathTo(game, 4, 0));
    expect(playerOf(game).field.slice(0, 2)).to.deep.equal(['..OOR.', '..OOG.']);
  });

  it('gives up on a column that the pair has fallen past', () => {
    const game = start('chains/endless', { queue: 'RG', rows: '...O.. '.repeat(6) });
    expect(pathTo(game, 5, 0)).to.equal('right right right drop');
    play(game, 'sink');
    expect(pathTo(game, 5, 0)).to.be.null;
  });

  it('crosses a wide field', () => {
    expect(pathTo(start('chains/wide'), 9, 0)).to.equal(`${'right '.repeat(5)}drop`);
  });
});
