import { expect } from 'chai';
import fc from 'fast-check';
import { modeOf } from '../../../src/catalogue/catalogue.ts';
import { Recording } from '../../../src/engine/history/recording.ts';
import { playOut } from '../../../src/engine/history/replay.ts';
import { UndoHistory } from '../../../src/engine/history/undo.ts';
import { recordName, records } from '../../../src/storage/records/records.ts';
import { replayAt } from '../../../src/storage/replays.ts';
import { slotOf } from '../../../src/storage/saves/saves.ts';
import { damagedKeys } from '../../../src/storage/store/unreadable.ts';
import { puzzleAttempts, storms } from '../../../src/storage/training.ts';
import { finished } from '../../support/finished.ts';
import { EVERY_MODE, newSave, plain, playAtRandom } from '../../support/sample-saves.ts';
import { playing, raw, resumed, savesIn, useEmptyStorage } from './harness.ts';

const turns = fc.array(
  fc.tuple(fc.constantFrom('play', 'play', 'undo', 'redo', 'resume'), fc.nat(60), fc.nat()),
  { minLength: 4, maxLength: 10 },
);

function steer({ save }) {
  const recording = new Recording(save.game, save.logs);
  const history = !save.variant.rival && new UndoHistory(recording, (save.run.cuts ??= []));
  return (turn, steps, seed) => {
    if (turn === 'undo' && history) finished(history.undo());
    else if (turn === 'redo' && history) history.redo();
    else playAtRandom(recording, steps, seed);
    save.game = recording.game;
    return recording;
  };
}

describe('what is written while play goes on', () => {
  useEmptyStorage();

  for (const name of EVERY_MODE) {
    it(`reads back as it was at the call: ${name}`, () => {
      const property = fc.asyncProperty(turns, async (script) => {
        await raw.clear();
        let game = playing(newSave(name));
        let take = steer(game);
        const { variant } = game.save;
        for (const [turn, steps, seed] of script) {
          const { replay } = take(turn, steps, seed);
          const [save, moves] = [plain(game.save), plain({ ...replay, variant })];
          const writing = [game.write(), puzzleAttempts.put('moves', { ...replay, variant })];
          // Storage has not had its turn yet.
          take('play', 5, seed);
          await Promise.all(writing);
          expect((await savesIn(slotOf(game.save))).map(plain)).to.eql([save]);
          expect(plain((await puzzleAttempts.get('moves')).value)).to.eql(moves);
          if (turn === 'resume') take = steer((game = await resumed(slotOf(game.save))));
        }
        const record = await game.finish();
        expect((await records.get(recordName(record))).value).to.eql(record);
        // The lab's game is never filed, and a replay of it does not run its board.
        if (!modeOf(variant).isUnlisted || variant.rival)
          expect(playOut(await replayAt(record))).to.eql(game.save.game);
        expect([...damagedKeys]).to.eql([]);
      });
      return fc.assert(property, { seed: 1, numRuns: 3 });
    });
  }

  it('reads back as it was at the call: a run of Storm', async () => {
    const run = { date: 1, seed: 1, results: [true], ms: 5 };
    const writing = storms.put('lines/a', run);
    run.results.push(false);
    await writing;
    expect((await storms.get('lines/a')).value.results).to.eql([true]);
  });
});
