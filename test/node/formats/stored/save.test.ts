import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { outcomeOf, viewOf } from '../../../../src/engine/game.ts';
import { Recording } from '../../../../src/engine/history/recording.ts';
import { UndoHistory } from '../../../../src/engine/history/undo.ts';
import { LOGIC } from '../../../../src/engine/logic.ts';
import { rulesAt } from '../../../../src/engine/seat.ts';
import { GAME_NAMES } from '../../../../src/engine/setup.ts';
import { FormatError } from '../../../../src/formats/problem.ts';
import { makeSave, parseSave } from '../../../../src/formats/stored/save.ts';
import { MAX_TICKS } from '../../../../src/formats/stored/schema.ts';
import { finished } from '../../../support/finished.ts';
import { play } from '../../../support/play.ts';
import { goalOf } from '../../../support/puzzle.ts';
import {
  EVERY_MODE,
  newSave,
  plain,
  playAtRandom,
  played,
  problemOf,
  turned,
} from '../../../support/sample-saves.ts';

const store = (save) => structuredClone(makeSave({ ...save, order: 1 }));

const anySave = fc
  .tuple(fc.constantFrom(...EVERY_MODE), fc.nat(120), fc.nat())
  .map(([name, steps, seed]) => played(newSave(name, 'a', { seed }), steps, seed));

/** Every [holder, key] under `value`. */
const placesIn = (value) =>
  Object.keys(value).flatMap((key) => [
    [value, key],
    ...(value[key] && typeof value[key] === 'object' ? placesIn(value[key]) : []),
  ]);

const ODD_VALUES = [
  undefined,
  null,
  true,
  NaN,
  -1,
  0.5,
  0,
  1,
  2,
  3,
  19,
  255,
  9999,
  2 ** 32,
  2 ** 53 - 1,
];
const ODD_TEXTS = [
  '',
  'T',
  'RG',
  'zen',
  'chains',
  'lost',
  'pop',
  'constructor',
  'XXXXXXXXXX',
  'RRRRRR',
];

describe('a stored save', () => {
  it('is read back as it was, at any moment of any mode', () => {
    const property = fc.property(anySave, (save) => {
      expect(plain(parseSave(store(save)))).to.deep.equal(plain(save));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  for (const name of EVERY_MODE) {
    it(`plays on exactly as the game that was never saved, in ${name}`, () => {
      for (let seed = 0; seed < 25; seed++) {
        const choices = {
          seed,
          rival: GAME_NAMES[seed % 2],
          seat: name.endsWith('versus') ? (seed >> 1) % 2 : 0,
        };
        const live = newSave(name, 'a', choices);
        let resumed = parseSave(store(live));
        for (let stretch = 0; stretch < 8; stretch++) {
          resumed = parseSave(store(played(resumed, 15, 8 * seed + stretch)));
          expect(plain(resumed)).to.deep.equal(plain(played(live, 15, 8 * seed + stretch)));
        }
      }
    });
  }

  it('keeps what a puzzle has popped, which counts towards its goal', () => {
    const save = newSave('chains/puzzle', 'a', {
      rows: 'RR..GG',
      queue: 'RR GG',
      goal: goalOf('colours 2'),
    });
    play(new Recording(save.game, save.logs), 'drop next');
    const { game } = parseSave(store(save));
    play(game, 'right drop next');
    expect(outcomeOf(game, 0)).to.equal('finished');
  });

  it('keeps a custom board, whose size is its own', () => {
    const board = { width: 3, height: 6, rows: 'RGO', queue: 'RG' };
    const save = newSave('chains/zen', 'a', board);
    expect(plain(parseSave(store(save)))).to.deep.equal(plain(save));
  });

  it('is refused or plays on, whichever value is changed', () => {
    const odd = fc.constantFrom(...ODD_VALUES, ...ODD_TEXTS, [], {});
    const seen = { refused: 0, played: 0 };
    const property = fc.property(
      anySave,
      fc.infiniteStream(fc.tuple(fc.nat(), odd)),
      (save, changes) => {
        for (const [at, value] of changes.take(25)) {
          const stored = store(save);
          const places = placesIn(stored);
          const [holder, key] = places[at % places.length];
          holder[key] = structuredClone(value);
          let loaded;
          try {
            loaded = parseSave(stored);
          } catch (error) {
            if (!(error instanceof FormatError)) throw error;
            seen.refused++;
            continue;
          }
          const recording = new Recording(loaded.game, loaded.logs);
          const history = loaded.game.match ? null : new UndoHistory(recording);
          for (let round = 0; round < 3; round++) {
            const [player] = recording.game.players;
            viewOf(recording.game, 0);
            expect(
              LOGIC[player.game].control(player, rulesAt(recording.game, 0)).softDropTicks,
            ).to.be.above(0);
            for (let undone = 0; undone < 4; undone++) if (history) finished(history.undo());
            history?.redo();
            playAtRandom(recording, 10, at + round);
            expect(recording.game.players[0].score).to.be.at.least(0);
          }
          seen.played++;
        }
      },
    );
    fc.assert(property, { seed: 2, numRuns: 150, endOnFailure: true, includeErrorInReport: true });
    expect(seen.refused).to.be.above(500);
    expect(seen.played).to.be.above(500);
  });

  const damaged = (where) => ({ code: 'damaged', where });
  const unsupported = (name) => ({ code: 'unsupported', name });
  const seat = (stored) => stored.game.setup.seats[0];
  const player = (stored) => stored.game.players[0];
  for (const [fault, spoil, problem] of [
    ['no version', (s) => delete s.version, damaged('version')],
    ['a later version', (s) => (s.version = 99), { code: 'newerVersion' }],
    ['an unknown mode', (s) => (s.variant.mode = 'toString'), unsupported('toString')],
    ['an option that its mode lacks', (s) => (s.variant.options.level = 2), unsupported('level=2')],
    ['an unknown option', (s) => (s.variant.options.laps = 'arcade'), unsupported('laps')],
    ['an unknown preset', (s) => (seat(s).preset = 'pocket'), unsupported('pocket')],
    ['an unknown rule', (s) => (seat(s).overrides.surge = true), unsupported('surge')],
    ['an unknown kind of spin', (s) => (seat(s).overrides.spins = 'some'), unsupported('some')],
    ['an unknown end', (s) => (s.game.setup.end = { kind: 'relay' }), unsupported('relay')],
    ['unknown state', (s) => (player(s).surge = 1), unsupported('surge')],
    [
      'no lock delay at all',
      (s) => (seat(s).overrides.lockTicks = 0),
      damaged('game.setup.seats.0.overrides.lockTicks'),
    ],
    ['a score in words', (s) => (player(s).score = 'ten'), damaged('game.players.0.score')],
    ['a piece in the wall', (s) => (player(s).piece.x = -2), damaged('game.players.0')],
    ['a full row', (s) => (player(s).field[0] = 'XXXXXXXXXX'), damaged('game.players.0')],
    ['no player', (s) => (s.game.players = []), damaged('game.players')],
    ['a missing log', (s) => s.logs.pop(), damaged('logs')],
    ['half an action at the end', (s) => s.logs[0].fill(0xf0, -1), { code: 'cutShort' }],
    ['actions from the future', (s) => (s.logs[0][0] = 0x10), damaged('log')],
    [
      'too many ticks',
      (s) => (player(s).tick = MAX_TICKS + 1),
      { code: 'tooLarge', what: 'ticks', limit: MAX_TICKS },
    ],
  ]) {
    it(`with ${fault} is refused by name`, () => {
      const stored = store(turned(newSave(), 600));
      spoil(stored);
      expect(problemOf(() => parseSave(stored))).to.deep.equal(problem);
    });
  }
});
