import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { isRace, MODES } from '../../../src/catalogue/catalogue.ts';
import { makeSetup, makeVariant } from '../../../src/catalogue/variant.ts';
import { rowsOf } from '../../../src/engine/field.ts';
import { outcomeOf, startGame, viewOf } from '../../../src/engine/game.ts';
import { Recording } from '../../../src/engine/history/recording.ts';
import { playOut } from '../../../src/engine/history/replay.ts';
import { GAME_NAMES } from '../../../src/engine/setup.ts';
import { makeCustomAddress, makePlayAddress } from '../../../src/formats/links/address.ts';
import { parseRoute } from '../../../src/formats/links/route.ts';
import { makeJson, withBytes } from '../../../src/formats/stored/json.ts';
import { tableOf } from '../../../src/formats/stored/record.ts';
import { makeStoredReplay, parseStoredReplay } from '../../../src/formats/stored/replay.ts';
import { makeSave, parseSave } from '../../../src/formats/stored/save.ts';
import { slotName } from '../../../src/storage/saves/saves.ts';
import { titleOf } from '../../../src/words/names.ts';
import { describeProblem } from '../../../src/words/problems.ts';
import { expectBoard, ofType, play, playerOf } from '../../support/play.ts';
import { playAtRandom, problemOf } from '../../support/sample-saves.ts';

const variantAt = (address) => makeVariant(parseRoute(`#/${address}`));
const gameAt = (address, seed = 1) => startGame(makeSetup(variantAt(address), { seed }));

const anyVariant = (game) => {
  const choices = Object.entries(MODES[game].custom.options).map(
    ([name, { min, max, initial }]) => [
      name,
      fc.oneof(fc.constantFrom(min, max, initial), fc.integer({ min, max })),
    ],
  );
  return fc
    .tuple(fc.record(Object.fromEntries(choices)), fc.string({ unit: 'grapheme', maxLength: 4 }))
    .map(([options, name]) => makeVariant({ game, mode: 'custom', options, name: name.trim() }));
};

describe('a custom game with any rules', () => {
  for (const game of GAME_NAMES) {
    it(`of ${game} plays on exactly from its save, and is reproduced by its replay`, () => {
      let pieces = 0;
      const property = fc.property(anyVariant(game), fc.nat(), (variant, seed) => {
        const recording = new Recording(startGame(makeSetup(variant, { seed })));
        playAtRandom(recording, 40, seed);
        const run = { id: 'a', challenge: null, presses: 0, faults: 0, splits: [] };
        const stored = makeSave({
          variant,
          run,
          game: recording.game,
          logs: recording.logs,
          order: 1,
        });
        const save = parseSave(withBytes(JSON.parse(makeJson(stored))));
        const resumed = new Recording(save.game, save.logs);
        for (const each of [recording, resumed]) playAtRandom(each, 80, seed + 1);
        expect(resumed.game).to.eql(recording.game);
        const replay = parseStoredReplay(makeStoredReplay({ variant, ...resumed.replay }));
        expect(playOut(replay)).to.eql(recording.game);
        expect(viewOf(recording.game, 0).height).to.equal(
          variant.options.height ?? MODES[game].custom.options.height.initial,
        );
        pieces += playerOf(recording).pieces;
      });
      fc.assert(property, { seed: 1, numRuns: 150 });
      expect(pieces).to.be.above(600);
    });

    it(`of ${game} comes back whole from its address`, () => {
      const property = fc.property(anyVariant(game), (variant) => {
        for (const address of [
          makePlayAddress({ ...variant, challenge: null }),
          makeCustomAddress(variant),
        ]) {
          expect(makeVariant({ ...parseRoute(address), mode: 'custom' })).to.eql(variant);
        }
      });
      fc.assert(property, { seed: 2, numRuns: 200 });
    });
  }
});

describe('a custom game', () => {
  it('can be four wide, with three cells to start a combo on', () => {
    const game = startGame(
      makeSetup(variantAt('play/lines/custom?width=4&cells=3&height=8'), { seed: 1 }),
    );
    Object.assign(playerOf(game), { queue: [...'IIIIIIIII'], hold: 'I' });
    play(game, 'hold');
    expectBoard(game, `iiii ${'.... '.repeat(6)} XXX.`);
    const combos = ofType(play(game, 'drop*3'), 'clear').map(({ clear }) => clear.combo);
    expect(combos).to.eql([0, 1, 2]);
  });

  it('takes its previews, hold and lock delay from its address', () => {
    const game = gameAt('play/lines/custom?previews=1&hold=0&lock=5');
    expect(viewOf(game, 0)).to.include({ hold: null });
    expect(viewOf(game, 0).queue).to.have.length(1);
    expect(ofType(play(game, 'sink 4'), 'lock')).to.have.length(0);
    expect(ofType(play(game, '1'), 'lock')).to.have.length(1);
  });

  it('of Chains drops a row of nuisance for each interval, after the next move', () => {
    const game = gameAt('play/chains/custom?garbage=2&gravity=0&width=4');
    play(game, '250');
    expect(rowsOf(playerOf(game).field)).to.eql([]);
    play(game, 'drop next');
    expect(playerOf(game).field.join('').match(/O/g)).to.have.length(8);
  });

  it('is a race if it ends on lines or on a chain', () => {
    const races = [
      'lines/custom?end=lines',
      'chains/custom?end=chain',
      'lines/custom?end=time',
      'lines/custom',
    ];
    expect(races.map((address) => isRace(variantAt(`play/${address}`)))).to.eql([
      true,
      true,
      false,
      false,
    ]);
    const game = gameAt('play/chains/custom?end=time&seconds=10&gravity=0');
    play(game, '599');
    expect(outcomeOf(game, 0)).to.equal(null);
    play(game, '1');
    expect(outcomeOf(game, 0)).to.equal('finished');
  });

  for (const [address, message] of [
    ['lines/custom?width=3', 'The width must be a whole number from 4 to 16, not “3”.'],
    [
      'chains/custom?pop=1',
      'The number of blobs to pop must be a whole number from 2 to 10, not “1”.',
    ],
    [
      'lines/custom?lines=30',
      'The “lines” option does not go with the chosen end rule or gravity.',
    ],
    ['lines/custom?randomiser=dice', 'randomiser=dice'],
    [`lines/custom?name=${'x'.repeat(41)}`, '40 characters in a name'],
    ['lines/sprint?lines=30', '“lines” must be one of 20, 40, 100, 1000, not “30”.'],
    ['lines/marathon?rules=league', 'This mode has no “rules” option.'],
  ]) {
    it(`names what is wrong in ${address.slice(0, 30)}`, () => {
      expect(describeProblem(problemOf(() => parseRoute(`#/play/${address}`)))).to.contain(message);
    });
  }
});

describe('another length or rule set', () => {
  const tableAt = (address) =>
    tableOf({ variant: variantAt(address), setup: gameAt(address).setup, challenge: false });

  it('is no challenge, and has a title, a save and records of its own', () => {
    const addresses = [
      'sprint',
      'sprint?lines=20',
      'sprint?rules=league',
      'sprint?rules=league&lines=1000',
    ].map((each) => `play/lines/${each}`);
    expect(addresses.map((each) => parseRoute(`#/${each}`).challenge)).to.eql([
      null,
      null,
      null,
      null,
    ]);
    expect(new Set(addresses.map(tableAt)).size).to.equal(4);
    expect(new Set(addresses.map((each) => slotName(variantAt(each)))).size).to.equal(4);
    expect(titleOf(variantAt(addresses[3]))).to.equal('Lines · Sprint · League · 1,000 lines');
  });

  it('leaves the usual game with the save and the records that it always had', () => {
    const usual = 'play/lines/sprint?rules=standard&lines=40';
    expect([slotName(variantAt(usual)), tableAt(usual)]).to.eql(['lines/sprint', 'lines/sprint//']);
    expect(slotName(variantAt('versus/lines/chains?level=3&to=2'))).to.equal(
      'lines/versus-chains-3',
    );
  });

  it('gives a match records of its own, and is refused where nobody plays Lines', () => {
    const matches = ['', '?to=3', '?rules=league'].map((query) =>
      tableAt(`versus/lines/lines${query}`),
    );
    expect(matches).to.eql(
      ['', '/to=3', '/rules=league'].map((end) => `lines/versus/lines/1${end}`),
    );
    expect(problemOf(() => parseRoute('#/versus/chains/chains?rules=league')).code).to.equal(
      'needlessOption',
    );
  });

  it('reaches the setup, whichever seat plays Lines', () => {
    expect(gameAt('play/lines/dig?rows=100').setup.end).to.eql({
      kind: 'dig',
      rows: 100,
      shown: 9,
    });
    const { end, seats } = gameAt('versus/chains/lines?rules=league&to=7').setup;
    expect([end.wins, ...seats.map(({ preset }) => preset)]).to.eql([7, 'crossplay', 'league']);
  });
});

describe('Survival', () => {
  it('raises a row for each second at the next lock, each with a fresh hole', () => {
    const game = gameAt('play/lines/survival');
    expect(ofType(play(game, '59 drop'), 'rise')).to.eql([]);
    expect(ofType(play(game, '241 left*4 drop'), 'rise')).to.eql([{ type: 'rise', rows: 5 }]);
    const holes = playerOf(game)
      .field.slice(0, 5)
      .map((row) => row.indexOf('.'));
    expect(holes.filter((hole, y) => hole < 0 || hole === holes[y + 1])).to.eql([]);
  });
});
