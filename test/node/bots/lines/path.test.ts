import { describe, it } from 'node:test';
import { expect } from 'chai';
import { findPath } from '../../../../src/bots/paths.ts';
import { tick } from '../../../../src/engine/game.ts';
import { play, playerOf, start, words } from '../../../support/play.ts';
import { follow, nameOf } from './support.ts';

function placement(kind, cells, rest) {
  const points = words(cells).map((cell) => cell.split(',').map(Number));
  return { hold: false, spin: 'none', blocks: points.map(([x, y]) => ({ x, y, kind })), ...rest };
}

const routeIn = (game, target) => findPath(game, 0, target)?.join(' ') ?? null;

describe('A route in Lines', () => {
  it('moves at the top and then drops', () => {
    const game = start('lines/zen', { queue: 'J' });
    expect(routeIn(game, placement('J', '1,0 1,1 1,2 2,2'))).to.equal('cw left left left drop');
  });

  it('lands before it tucks', () => {
    const game = start('lines/zen', { rows: 'XXXX...... XXX....... XXX.......', queue: 'O' });
    const route = routeIn(game, placement('O', '3,0 3,1 4,0 4,1'));
    expect(route).to.equal(`${'down '.repeat(19)}left drop`);
  });

  it('stops in mid-air for a ledge that it cannot reach from the floor', () => {
    const rows = 'XXXX...... XXX....... XXX....... XXXX...... XXXX...... XXXX...... XXXX......';
    const game = start('lines/zen', { rows, queue: 'O' });
    const route = routeIn(game, placement('O', '3,4 3,5 4,4 4,5'));
    expect(route).to.equal(`${'down '.repeat(15)}left drop`);
  });

  it('ends with a turn only if the placement is a spin', () => {
    const board = { rows: '.XXXXXXXXX', queue: 'T' };
    for (const spin of ['none', 'mini']) {
      const target = placement('T', '0,0 0,1 0,2 1,1', { spin });
      expect(nameOf(follow(start('lines/zen', board), target))).to.equal(nameOf(target));
    }
  });

  it('holds first, and only once', () => {
    const game = start('lines/zen', { queue: 'S O' });
    const target = placement('O', '4,0 4,1 5,0 5,1', { hold: true });
    expect(routeIn(game, target)).to.equal('hold drop');
    play(game, 'hold');
    expect(routeIn(game, target)).to.equal('drop');
  });

  it('is null for a sealed cave, thin air, filled cells or another piece', () => {
    const game = start('lines/zen', { rows: 'XXXXXXXXX. ..XXXXXXXX ..XXXXXXXX', queue: 'O' });
    expect(routeIn(game, placement('O', '0,0 0,1 1,0 1,1'))).to.be.null;
    expect(routeIn(game, placement('O', '0,5 0,6 1,5 1,6'))).to.be.null;
    expect(routeIn(game, placement('O', '4,0 4,1 5,0 5,1'))).to.be.null;
    expect(routeIn(game, placement('I', '0,3 1,3 2,3 3,3'))).to.be.null;
  });

  it('is null for a ledge that a landed piece could not hover beside under heavy gravity', () => {
    const game = start('lines/marathon', { rows: 'XXX....... XXX....... XXX.......', queue: 'I' });
    const target = placement('I', '2,3 2,4 2,5 2,6');
    play(game, 'sink ccw');
    playerOf(game).level = 20;
    expect(routeIn(game, target)).to.be.null;
  });

  it('keeps out of a pit on its way when gravity is instant', () => {
    const game = start('lines/marathon', { rows: 'XXXXXX.XXX '.repeat(5), queue: 'I' });
    playerOf(game).level = 20;
    const target = placement('I', '9,5 9,6 9,7 9,8');
    tick(game);
    expect(nameOf(follow(game, target, () => tick(game)))).to.equal(nameOf(target));
  });
});
