import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { HANDICAP } from '../../../../src/catalogue/shared-options.ts';
import { makeField } from '../../../../src/engine/field.ts';
import { Recording } from '../../../../src/engine/history/recording.ts';
import { playOut } from '../../../../src/engine/history/replay.ts';
import { totalOf } from '../../../../src/engine/match/garbage.ts';
import { rulesAt } from '../../../../src/engine/seat.ts';
import { makePlayAddress } from '../../../../src/formats/links/address.ts';
import { parseRoute } from '../../../../src/formats/links/route.ts';
import { makeReplayData, parseReplayData } from '../../../../src/formats/links/shared-replay.ts';
import { makeSave, parseSave } from '../../../../src/formats/stored/save.ts';
import { slotName } from '../../../../src/storage/saves/saves.ts';
import { labelled, play, record, words } from '../../../support/play.ts';
import { refusalOf } from '../../../support/refusal.ts';
import { newSave } from '../../../support/sample-saves.ts';

const match = (choices) => record('lines/together', { rival: 'lines', ...choices });
const queues = ({ game }) => game.match.garbage.map(({ incoming }) => totalOf(incoming));
const shares = (game) => [0, 1].map((seat) => rulesAt(game, seat).garbagePercent);

/** Has `seat` send each amount in a tick of its own, and gives how much of each arrived. */
function send(recording, seat, ...amounts) {
  return amounts.map((amount) => {
    const before = queues(recording)[1 - seat];
    recording.game.match.garbage[seat].outgoing = amount;
    recording.tick();
    return queues(recording)[1 - seat] - before;
  });
}

/** A quad, and a chain of four links. */
const ATTACKS = {
  lines: { rows: 'X......... ' + 'XXXXX.XXXX '.repeat(4), piece: { kind: 'I', facing: 1 } },
  chains: { rows: 'GBY... RGBY.. RGBY.. RGBY.. R.....', piece: { colours: 'RB', x: 5 } },
};

function attack(recording, seat) {
  const player = recording.game.players[seat];
  const { rows, piece } = ATTACKS[player.game];
  player.field = makeField(player.field[0].length, player.field.length, words(rows));
  Object.assign(player.piece, piece);
  recording.act(seat, 'drop');
  do recording.tick();
  while (!player.piece);
  // Against Chains, the gauge is sent by the next lock.
  if (player.game === 'lines') recording.act(seat, 'drop');
  recording.tick();
  return queues(recording)[1 - seat];
}

describe('a handicap', () => {
  for (const games of ['lines lines', 'lines chains', 'chains lines', 'chains chains'].map(words)) {
    for (const seat of [0, 1]) {
      it(`in ${games.join(' against ')} thins what seat ${seat} takes, and not what it sends`, () => {
        const at = (percent) =>
          record(`${games[0]}/together`, { rival: games[1], [`handicap${seat + 1}`]: percent });
        const whole = attack(at(100), 1 - seat);
        expect(whole).to.be.at.least(3);
        for (const percent of [75, 50, 25]) {
          expect(attack(at(percent), 1 - seat)).to.equal(Math.floor((whole * percent) / 100));
        }
        expect(attack(at(25), seat)).to.equal(attack(at(100), seat));
      });
    }
  }

  it('carries the remainder to the next attack', () => {
    expect(send(match({ handicap2: 50 }), 0, 1, 1, 1, 1)).to.eql([0, 1, 0, 1]);
    expect(send(match({ handicap2: 75 }), 0, 1, 2, 1, 4)).to.eql([0, 2, 1, 3]);
    expect(send(match({ handicap1: 25 }), 1, 3, 3, 3, 3)).to.eql([0, 1, 1, 1]);
  });

  it('loses nothing to rounding, however the attacks are split', () => {
    const amounts = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 20 });
    const property = fc.property(fc.constantFrom(...HANDICAP.values), amounts, (percent, sent) => {
      const recording = match({ handicap2: percent });
      send(recording, 0, ...sent);
      const total = sent.reduce((sum, each) => sum + each);
      expect(queues(recording)).to.eql([0, Math.floor((total * percent) / 100)]);
    });
    fc.assert(property, { seed: 1 });
  });

  it('keeps a remainder for each seat, until the round ends', () => {
    const recording = match({ handicap1: 50, handicap2: 50 });
    expect([send(recording, 0, 1), send(recording, 1, 1)]).to.eql([[0], [0]]);
    while (recording.act(0, 'drop'));
    play(recording, '600');
    expect(recording.game.match.wins).to.eql([0, 1]);
    expect(send(recording, 0, 1, 1)).to.eql([0, 1]);
  });

  it('leaves an attack its whole power to cancel what waits', () => {
    const recording = match({ handicap2: 50 });
    send(recording, 1, 2);
    attack(recording, 0);
    expect(queues(recording)).to.eql([0, 1]);
  });

  it('thins an attack before it meets another on the way', () => {
    const recording = match({ handicap2: 50 });
    for (const garbage of recording.game.match.garbage) garbage.outgoing = 4;
    recording.tick();
    expect(queues(recording)).to.eql([2, 0]);
  });

  it('stays with its seat, whichever is the player’s own, and under League rules', () => {
    for (const seat of [0, 1]) {
      const { game } = record('lines/together', { seat, preset: 'league', handicap2: 25 });
      expect(shares(game)).to.eql([100, 25]);
    }
  });

  it('is saved with its remainder', () => {
    const save = newSave('lines/together', 'a', { rival: 'lines', handicap2: 50 });
    send(new Recording(save.game, save.logs), 0, 1);
    const read = parseSave(structuredClone(makeSave({ ...save, order: 1 })));
    expect(read.variant.options).to.eql({ handicap2: 50 });
    expect(send(new Recording(read.game, read.logs), 0, 1)).to.eql([1]);
  });

  it('travels in the link of a replay', async () => {
    const choices = { rival: 'lines', handicap1: 75, handicap2: 25 };
    const recording = match(choices);
    const exchange = recording.game.match.garbage[0].exchanges[1];
    for (let move = 0; move < 200 && !exchange.fraction; move++) play(recording, 'best 5');
    expect(exchange.fraction).to.be.above(0);
    const data = await makeReplayData(labelled('lines/together', recording, choices));
    const game = playOut(await parseReplayData(data));
    expect(shares(game)).to.eql([75, 25]);
    expect(game.match).to.eql(recording.game.match);
  });

  it('is part of an address, and has a save of its own', () => {
    const hash = '#/together/chains/lines?rules=league&to=3&handicap1=75&handicap2=25';
    expect(parseRoute(hash).options).to.include({ handicap1: 75, handicap2: 25 });
    expect(makePlayAddress(parseRoute(hash))).to.equal(hash);
    const slotOf = (query) => slotName(parseRoute(`#/together/lines/lines?${query}`));
    expect(slotOf('handicap1=100')).to.equal(slotOf(''));
    expect(new Set(['', 'handicap1=50', 'handicap2=50'].map(slotOf)).size).to.equal(3);
  });

  for (const [hash, code] of [
    ['#/together/lines/lines?handicap1=60', 'badChoice'],
    ['#/together/lines/lines?handicap2=0', 'badChoice'],
    ['#/versus/lines/lines?handicap1=50', 'needlessOption'],
    ['#/play/lines/sprint?handicap1=50', 'needlessOption'],
  ]) {
    it(`is refused in “${hash}”`, () => {
      expect(refusalOf(() => parseRoute(hash))).to.include({ code });
    });
  }
});
