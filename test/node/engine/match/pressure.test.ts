import { describe, it } from 'node:test';
import { expect } from 'chai';
import { bestLines } from '../../../../src/bots/hints/best-lines.ts';
import { rowsOf } from '../../../../src/engine/field.ts';
import { firstMoment, playOut, stepsOf } from '../../../../src/engine/history/replay.ts';
import { UndoHistory } from '../../../../src/engine/history/undo.ts';
import { totalOf } from '../../../../src/engine/match/garbage.ts';
import { GAME_NAMES } from '../../../../src/engine/setup.ts';
import { makePlayAddress } from '../../../../src/formats/links/address.ts';
import { parseRoute } from '../../../../src/formats/links/route.ts';
import { makeSave, parseSave } from '../../../../src/formats/stored/save.ts';
import { finished } from '../../../support/finished.ts';
import { play, playerOf, record, setupOf, start } from '../../../support/play.ts';
import { newSave, plain, played } from '../../../support/sample-saves.ts';

const waiting = (subject) => totalOf(playerOf(subject).garbage.incoming);
const rowsIn = (subject) => rowsOf(playerOf(subject).field);
const holesIn = (game) =>
  rowsIn(game).flatMap((row) => (row.includes('X') ? row.indexOf('.') : []));
const nuisanceIn = (game) => rowsIn(game).join('').split('O').length - 1;

const QUAD = { rows: `L......... ${'LLLLLLLLL. '.repeat(4)}`, queue: 'I O O' };
const FIRE_QUAD = 'cw right*4 drop';
/** It is worth five nuisance, and leaves a blob. */
const TWO_LINKS = { rows: 'G..R.. GGRR.B', queue: 'GR YB YB' };
const FIRE_CHAIN = 'cw*2 drop next';
const ALL = { attacks: 60, burst: 2, backfire: 50, mess: 50 };

describe('Pressure', () => {
  it('is no part of a setup or a player unless it is asked for', () => {
    expect(setupOf('lines/zen')).not.to.have.property('pressure');
    expect(playerOf(start('chains/custom', { garbage: 5 }))).not.to.have.property('garbage');
  });

  it('sends bursts at the set rate, in rows of either game', () => {
    for (const [name, row] of [
      ['lines', 1],
      ['chains', 6],
    ]) {
      const game = start(`${name}/zen`, { attacks: 20, burst: 4 });
      const seen = ['719', '1', '2880'].map((ticks) => (play(game, ticks), waiting(game)));
      expect(seen).to.eql([0, 4 * row, 20 * row]);
    }
  });

  it('raises rows once they have waited, at a lock that clears nothing', () => {
    const game = start('lines/zen', { attacks: 120, burst: 4, queue: 'O O' });
    play(game, '149 drop');
    expect([waiting(game), holesIn(game).length]).to.eql([4, 0]);
    play(game, '1 drop');
    expect([waiting(game), holesIn(game).length]).to.eql([0, 4]);
  });

  it('is cancelled by an attack in either game', () => {
    const lines = start('lines/zen', { ...QUAD, attacks: 120, burst: 6 });
    play(lines, `180 ${FIRE_QUAD}`);
    const chains = start('chains/zen', { ...TWO_LINKS, attacks: 10, burst: 1 });
    play(chains, `360 ${FIRE_CHAIN}`);
    expect([waiting(lines), waiting(chains)]).to.eql([2, 1]);
  });

  it('gives an attack one hole when clean, and many when messy', () => {
    const holesAt = (mess) => {
      const game = start('lines/zen', { attacks: 120, burst: 8, mess });
      play(game, '300 drop');
      return new Set(holesIn(game)).size;
    };
    expect(holesAt(0)).to.equal(1);
    expect(holesAt(100)).to.be.above(3);
  });

  it('drops whole rows of nuisance when clean, and ragged ones when messy', () => {
    const amountsAt = (mess) => {
      const game = start('chains/zen', { attacks: 120, burst: 2, mess });
      play(game, '600');
      return playerOf(game).garbage.incoming.map(({ amount }) => amount);
    };
    expect(new Set(amountsAt(0))).to.eql(new Set([12]));
    expect(new Set(amountsAt(100)).size).to.be.above(3);
    for (const amount of amountsAt(100)) expect(amount).to.be.within(7, 17);
  });

  it('sends back a share of what the player sends', () => {
    const backAt = (backfire) => {
      const game = start('lines/zen', { ...QUAD, backfire });
      play(game, `${FIRE_QUAD} 1`);
      return waiting(game);
    };
    expect([50, 100, 200].map(backAt)).to.eql([2, 4, 8]);
  });

  it('sends a chain back whole, after time to answer it, however late in the game', () => {
    const game = start('chains/zen', { ...TWO_LINKS, backfire: 100 });
    play(game, `20000 ${FIRE_CHAIN} drop next`);
    expect([waiting(game), nuisanceIn(game)]).to.eql([5, 0]);
    play(game, '240 left drop next');
    expect([waiting(game), nuisanceIn(game)]).to.eql([0, 5]);
  });

  it('comes on top of a garbage interval', () => {
    const choices = { gravity: 0, garbage: 6, attacks: 20, burst: 1 };
    const [lines, chains] = GAME_NAMES.map((name) => start(`${name}/custom`, choices));
    for (const game of [lines, chains]) play(game, '430 drop next');
    expect([holesIn(lines).length, nuisanceIn(chains)]).to.eql([3, 12]);
  });

  for (const name of GAME_NAMES) {
    it(`is saved, replayed, undone and linked to in ${name}`, () => {
      const save = played(newSave(`${name}/zen`, 'a', ALL), 60);
      expect(plain(parseSave(structuredClone(makeSave({ ...save, order: 1 }))))).to.eql(
        plain(save),
      );
      const route = { ...save.variant, challenge: null };
      expect(parseRoute(makePlayAddress(route)).options).to.include({ attacks: 60, mess: 50 });

      const recording = record(`${name}/zen`, ALL);
      const history = new UndoHistory(recording);
      play(recording, '130 left*2 drop next');
      const before = structuredClone(recording.game);
      play(recording, '300 right*2 drop next');
      expect(playOut(recording.replay)).to.eql(recording.game);
      finished(history.undo());
      expect(recording.game).to.eql(before);
    });
  }

  it('has the hint fire a chain that it would otherwise build on', () => {
    const game = start('chains/zen', {
      rows: '.BG... BGR... BGR... BGR...',
      queue: 'RY',
      attacks: 30,
      burst: 6,
    });
    expect(bestLines(game)[0].result.links).to.be.below(3);
    play(game, '1000');
    const [{ moves, result }] = bestLines(game);
    expect([moves.length, result.links]).to.eql([1, 3]);
  });

  it('stops at a full queue, so that hours of waiting are replayed in a few steps', () => {
    const { replay } = record('lines/zen', ALL);
    const moment = firstMoment(replay.setup);
    const steps = [...stepsOf({ ...replay, ticks: 10_000_000 }, moment)];
    expect(steps.length).to.be.below(50);
    expect([playerOf(moment.game).tick, waiting(moment.game)]).to.eql([10_000_000, 40]);
  });

  it('makes a save damaged if its queue is missing', () => {
    const stored = structuredClone(makeSave({ ...newSave('lines/zen', 'a', ALL), order: 1 }));
    delete stored.game.players[0].garbage;
    expect(() => parseSave(stored)).to.throw(/damaged/);
  });
});
