import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { makeSetup, makeVariant } from '../../../../src/catalogue/variant.ts';
import { ACTIONS } from '../../../../src/engine/action.ts';
import { makeField } from '../../../../src/engine/field.ts';
import { isOver, startGame } from '../../../../src/engine/game.ts';
import { presenceStep } from '../../../../src/engine/history/log.ts';
import { Recording } from '../../../../src/engine/history/recording.ts';
import { playOut } from '../../../../src/engine/history/replay.ts';
import { chooseTarget } from '../../../../src/engine/match/aim.ts';
import { placesOf } from '../../../../src/engine/match/places.ts';
import { makeReplayData, parseReplayData } from '../../../../src/formats/links/shared-replay.ts';
import { makeSave, parseSave } from '../../../../src/formats/stored/save.ts';
import { play, words } from '../../../support/play.ts';

const variantFor = (games, to = 1) =>
  makeVariant({
    game: games[0],
    mode: 'friend',
    options: { to },
    entrants: games.map((game) => ({ name: '', game, level: 0 })),
  });

const match = (games, to) =>
  new Recording(startGame(makeSetup(variantFor(words(games), to), { seed: 1 })));
const aim = (recording, seat, value) => recording.enter(seat, { kind: 'target', value });
const queueOf = ({ game }, seat) =>
  game.match.garbage[seat].incoming.map(({ amount, readyAt }) =>
    readyAt === null ? `${amount}+` : `${amount}`,
  );

function send(recording, amounts) {
  for (const [seat, amount] of Object.entries(amounts))
    recording.game.match.garbage[seat].outgoing = amount;
  recording.tick();
}

function topOut(recording, ...seats) {
  for (const seat of seats) recording.enter(seat, presenceStep('out'));
  recording.tick();
}

function setStack({ game }, seat, text, piece) {
  const player = game.players[seat];
  player.field = makeField(player.field[0].length, player.field.length, words(text));
  Object.assign(player.piece, piece);
}

describe('a match of several seats', () => {
  it('places them by how long they lasted, and those who go out together share a place', () => {
    const recording = match('lines lines chains lines lines');
    for (const seats of [[3], [0, 4]]) topOut(recording, ...seats);
    expect(isOver(recording.game)).to.equal(false);
    topOut(recording, 1);
    expect([isOver(recording.game), placesOf(recording.game)]).to.eql([true, [3, 2, 1, 5, 3]]);
  });

  it('has a drawn round played again by those who drew it', () => {
    const recording = match('lines lines lines');
    topOut(recording, 0);
    topOut(recording, 1, 2);
    play(recording, '210');
    expect([0, 1, 2].map((seat) => recording.act(seat, 'left'))).to.eql([false, true, true]);
    topOut(recording, 1);
    expect(placesOf(recording.game)).to.eql([3, 2, 1]);
  });

  it('deals everyone in again after a round that was won, and ranks by rounds first', () => {
    const recording = match('lines lines lines', 2);
    for (const order of [
      [0, 1],
      [2, 1],
      [2, 1],
    ]) {
      for (const seat of order) topOut(recording, seat);
      play(recording, '210');
    }
    expect([recording.game.match.wins, placesOf(recording.game)]).to.eql([
      [2, 0, 1],
      [1, 3, 2],
    ]);
  });

  it('cancels only attacks that pass each other between the same two seats', () => {
    const recording = match('lines lines lines');
    aim(recording, 1, 0);
    send(recording, { 0: 4, 1: 3, 2: 2 });
    expect([0, 1, 2].map((seat) => queueOf(recording, seat))).to.eql([['2'], ['1'], []]);
  });

  it('makes an attack in the game of its target', () => {
    const amounts = [1, 2].map((target) => {
      const recording = match('lines lines chains');
      aim(recording, 0, target);
      setStack(recording, 0, 'X......... ' + 'XXXXX.XXXX '.repeat(4), { kind: 'I', facing: 1 });
      play(recording, 'drop 1 drop 1');
      return [queueOf(recording, 1), queueOf(recording, 2)];
    });
    // A gauge of 4 is 8 nuisance, of which Chains takes half.
    expect(amounts).to.eql([
      [['4'], []],
      [[], ['4']],
    ]);
  });

  it('keeps a gauge while the target plays Lines, and refuses a new target while an attack is leaving', () => {
    const recording = match('lines lines chains');
    const [garbage] = recording.game.match.garbage;
    garbage.charge = 9;
    play(recording, 'drop 1');
    expect([garbage.charge, queueOf(recording, 1)]).to.eql([9, []]);
    aim(recording, 0, 2);
    play(recording, 'drop');
    expect(aim(recording, 0, 1)).to.equal(false);
    play(recording, '1');
    expect([queueOf(recording, 1), queueOf(recording, 2)]).to.eql([[], ['12']]);
  });

  for (const [how, interrupt] of Object.entries({
    'turns to another target': (recording) => aim(recording, 0, 2),
    'is put out': (recording) => recording.enter(0, presenceStep('out')),
  })) {
    it(`lets other attacks land past a chain, and the chain itself when its sender ${how}`, () => {
      const recording = match('chains chains chains');
      aim(recording, 2, 1);
      recording.game.match.garbage[0].isChaining = true;
      send(recording, { 0: 5 });
      send(recording, { 2: 3 });
      expect(queueOf(recording, 1)).to.eql(['3', '5+']);
      interrupt(recording);
      recording.tick();
      expect(queueOf(recording, 1)).to.eql(['3', '5']);
    });
  }

  it('aims at whoever has been attacked least, attacked last, is nearest the top, or was tapped', () => {
    const recording = match('lines lines chains lines lines');
    const { game } = recording;
    aim(recording, 3, 1);
    send(recording, { 0: 6, 1: 1, 3: 1 });
    setStack(recording, 3, 'X......... '.repeat(15));
    const targetBy = (how) =>
      chooseTarget(game, game.match, 0, { aim: how, lastAttacker: 2, targets: [1, 0, 0, 0, 0] });
    expect(['least', 'back', 'top', 1].map(targetBy)).to.eql([3, 2, 3, 1]);
    topOut(recording, 2, 3);
    expect(['least', 'back', 'top', 2].map(targetBy)).to.eql([4, 4, 1, 4]);
  });

  it('is saved whole at any moment, and replays from a link, with up to 32 seats', async () => {
    const step = fc.oneof(
      fc.record({ kind: fc.constantFrom(...ACTIONS, 'drop') }),
      fc.record({ kind: fc.constant('target'), value: fc.nat(31) }),
      fc.constantFrom(presenceStep('away'), presenceStep('here'), presenceStep('here')),
    );
    const steps = fc.array(fc.tuple(fc.nat(), step, fc.nat(6)), { minLength: 500, maxLength: 500 });
    for (const seats of [3, 7, 32]) {
      const variant = variantFor(
        Array.from({ length: seats }, (_, seat) => (seat % 3 ? 'lines' : 'chains')),
      );
      const recording = new Recording(startGame(makeSetup(variant, { seed: seats })));
      for (const [seat, each, ticks] of fc.sample(steps, { seed: seats, numRuns: 1 })[0]) {
        if (!isOver(recording.game)) recording.enter(seat % seats, each);
        play(recording, `${ticks}`);
      }
      const { game, logs, replay } = recording;
      const run = { id: 'a', challenge: null, presses: 0, faults: 0, splits: [] };
      expect(parseSave(makeSave({ order: 1, variant, run, game, logs })).game).to.eql(game);
      expect(playOut(await parseReplayData(await makeReplayData({ variant, ...replay })))).to.eql(
        game,
      );
    }
  });
});
