import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { listedModes, modeOf } from '../../../src/catalogue/catalogue.ts';
import { ACTIONS } from '../../../src/engine/action.ts';
import { blocksOf } from '../../../src/engine/field.ts';
import { act, viewOf } from '../../../src/engine/game.ts';
import { Log } from '../../../src/engine/history/log.ts';
import { playOut } from '../../../src/engine/history/replay.ts';
import { UndoHistory } from '../../../src/engine/history/undo.ts';
import { GAME_NAMES } from '../../../src/engine/setup.ts';
import { finished } from '../../support/finished.ts';
import { play, playerOf, record } from '../../support/play.ts';

const word = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom(...ACTIONS) },
  { weight: 4, arbitrary: fc.constantFrom('1', '7', '33', '90') },
  { weight: 2, arbitrary: fc.constantFrom('sink', 'left*9', 'right*9', 'drop next') },
  { weight: 3, arbitrary: fc.constant('best') },
);
const scripts = fc.array(word, { minLength: 60, maxLength: 140, size: 'max' });
const choices = fc.record({
  seed: fc.integer({ min: 0, max: 0xffffffff }),
  level: fc.nat(19),
  colours: fc.integer({ min: 3, max: 5 }),
});

function fractionsIn(value) {
  if (typeof value === 'number') return Number.isSafeInteger(value) ? [] : [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(fractionsIn) : [];
}

const CELLS_GAINED = {
  lock: ({ blocks }) => blocks.length,
  rise: ({ rows }) => 9 * rows,
  clear: ({ blocks }) => -blocks.length,
  burst: ({ blocks }) => -blocks.length,
};

// The modes that read buttons have these properties tested in buttons.test.ts.
for (const name of GAME_NAMES.flatMap((game) =>
  listedModes(game)
    .filter((mode) => !modeOf({ game, mode }).readsButtons)
    .map((mode) => `${game}/${mode}`),
)) {
  const forAnyPlay = (check) =>
    fc.assert(
      fc.property(choices, scripts, (chosen, script) => check(record(name, chosen), script)),
      { seed: 7, numRuns: 4 },
    );

  describe(`Any game of ${name}`, () => {
    it('accounts for every cell, and keeps its piece clear of the stack', () => {
      forAnyPlay(({ game }, script) => {
        let cells = blocksOf(playerOf(game).field).length;
        for (const step of script) {
          const events = play(game, step);
          for (const event of events) cells += CELLS_GAINED[event.type]?.(event) ?? 0;
          // Rush replaces the whole field, so the count starts again.
          if (events.some(({ type }) => type === 'preset'))
            cells = blocksOf(playerOf(game).field).length;
          const { field, piece } = viewOf(game, 0);
          expect(blocksOf(field).length).to.equal(cells);
          expect(piece.filter(({ x, y }) => y < field.length && field[y][x] !== '.')).to.be.empty;
        }
      });
    });

    it('plays on identically from a copy made at any point, in whole numbers', () => {
      forAnyPlay(({ game }, script) => {
        let copy = game;
        for (const step of script) {
          copy = structuredClone(copy);
          expect(JSON.stringify([play(copy, step), copy])).to.equal(
            JSON.stringify([play(game, step), game]),
          );
          expect(fractionsIn(game)).to.be.empty;
        }
      });
    });

    it('is reproduced by its replay, events and all', () => {
      forAnyPlay((recording, script) => {
        const events = play(recording, script.join(' '));
        const replayed = [];
        const replay = { ...recording.replay, logs: [new Log(recording.logs[0].bytes())] };
        expect(playOut(replay, (event) => replayed.push(event))).to.eql(recording.game);
        expect(JSON.stringify(replayed)).to.equal(JSON.stringify(events));
      });
    });

    it('changes exactly when an action says that it did', () => {
      forAnyPlay(({ game }, script) => {
        script.forEach((step, i) => {
          play(game, step);
          const before = JSON.stringify(game);
          const changed = act(game, 0, ACTIONS[i % ACTIONS.length]);
          expect(JSON.stringify(game) !== before).to.equal(changed);
        });
      });
    });

    if (!name.endsWith('zen')) return;
    it('is still reproduced by its replay after any undo and redo', () => {
      forAnyPlay((recording, script) => {
        const history = new UndoHistory(recording);
        for (const step of script) {
          if (step === 'half' || step === '7') finished(history.undo());
          else if (step === 'ccw' || step === '1') history.redo();
          else play(recording, step);
        }
        expect(playOut(recording.replay)).to.eql(recording.game);
      });
    });
  });
}
