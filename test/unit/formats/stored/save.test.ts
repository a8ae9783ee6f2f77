import { expect } from 'chai';
import fc from 'fast-check';
import { viewOf } from '../../../../src/engine/game.ts';
import { LOGIC, modeOf } from '../../../../src/engine/logic.ts';
import { Recording } from '../../../../src/engine/history/recording.ts';
import { FormatError } from '../../../../src/formats/problem.ts';
import { makeSaveHead, parseSave, parseSaveHead } from '../../../../src/formats/stored/save.ts';
import { MAX_TICKS } from '../../../../src/formats/stored/schema.ts';
import { ChunkedLog } from '../../../../src/storage/saves/chunks.ts';
import {
  EVERY_MODE,
  newSave,
  plain,
  playAtRandom,
  played,
  problemOf,
  turned,
} from '../sample-saves.ts';

const store = ({ run, game, log }) =>
  structuredClone({
    head: makeSaveHead({ order: 1, run, game, logLength: log.end.length }),
    chunks: new ChunkedLog().chunksOf(log),
  });
const load = ({ head, chunks }) => parseSave(parseSaveHead(head), chunks);

const anySave = fc
  .tuple(fc.constantFrom(...EVERY_MODE), fc.nat(120), fc.nat())
  .map(([{ game, mode }, steps, seed]) =>
    played(newSave(`${game}/${mode}`, 'a', { seed }), steps, seed),
  );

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
      expect(plain(load(store(save)))).to.deep.equal(plain(save));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('keeps a custom board, whose size is its own', () => {
    const board = { width: 3, height: 6, rows: ['RGO'], queue: ['RG'], hold: null };
    const save = newSave('chains/zen', 'a', { board });
    expect(plain(load(store(save)))).to.deep.equal(plain(save));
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
          const places = [...placesIn(stored.head), ...placesIn(stored.chunks)];
          const [holder, key] = places[at % places.length];
          holder[key] = structuredClone(value);
          let loaded;
          try {
            loaded = load(stored);
          } catch (error) {
            if (!(error instanceof FormatError)) throw error;
            seen.refused++;
            continue;
          }
          const recording = new Recording(loaded.game, loaded.log);
          for (let round = 0; round < 3; round++) {
            const { setup, players } = recording.game;
            viewOf(recording.game);
            expect(LOGIC[setup.game].control(players[0], modeOf(setup)).softDropTicks).to.be.above(
              0,
            );
            for (let undone = 0; undone < 4; undone++) recording.undo();
            recording.redo();
            playAtRandom(recording, 10, at + round);
            expect(recording.game.players[0].score).to.be.at.least(0);
          }
          seen.played++;
        }
      },
    );
    fc.assert(property, { seed: 2, numRuns: 300, endOnFailure: true, includeErrorInReport: true });
    expect(seen.refused).to.be.above(1000);
    expect(seen.played).to.be.above(1000);
  });

  const damaged = (where) => ({ code: 'damaged', where });
  const player = (stored) => stored.head.game.players[0];
  for (const [fault, spoil, problem] of [
    ['no version', (s) => delete s.head.version, damaged('version')],
    ['a later version', (s) => (s.head = { version: 2 }), { code: 'newerVersion' }],
    ['later rules', (s) => (s.head.game = { rules: 2 }), { code: 'newerVersion' }],
    ['an unknown mode', (s) => (s.head.game.setup.mode = 'toString'), damaged('game.setup')],
    [
      'an option that its mode lacks',
      (s) => (s.head.game.setup.options.level = 2),
      damaged('game.setup'),
    ],
    ['a score in words', (s) => (player(s).score = 'ten'), damaged('game.players.0.score')],
    ['a piece in the wall', (s) => (player(s).piece.x = -2), damaged('game.players.0')],
    ['a full row', (s) => (player(s).field[0] = 'XXXXXXXXXX'), damaged('game.players.0')],
    ['no player', (s) => (s.head.game.players = []), damaged('game.players')],
    ['a missing chunk', (s) => s.chunks.pop(), { code: 'cutShort' }],
    ['a short chunk', (s) => (s.chunks[0] = s.chunks[0].slice(1)), damaged('log.0')],
    ['half an action at the end', (s) => s.chunks[1].fill(0xf0, -1), { code: 'cutShort' }],
    ['actions from the future', (s) => (s.chunks[0][0] = 0x10), damaged('log')],
    [
      'too many ticks',
      (s) => (s.head.game.tick = MAX_TICKS + 1),
      { code: 'tooLarge', what: 'ticks', limit: MAX_TICKS },
    ],
  ]) {
    it(`with ${fault} is refused by name`, () => {
      const stored = store(turned(newSave(), 600));
      spoil(stored);
      expect(problemOf(() => load(stored))).to.deep.equal(problem);
    });
  }
});
