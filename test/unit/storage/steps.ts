// Everything that a player can do to the store, for tests that do it at random.
import { makeVariant } from '../../../src/catalogue/variant.ts';
import { OpenWork } from '../../../src/features/lab/open-work.ts';
import { withBytes } from '../../../src/formats/stored/json.ts';
import { asideChange } from '../../../src/storage/aside.ts';
import { noteDailyTry } from '../../../src/storage/daily.ts';
import { labWork } from '../../../src/storage/lab-work.ts';
import { customGames, keepNamed, keptStudies } from '../../../src/storage/named.ts';
import { deleteGame, listRecords } from '../../../src/storage/records/records.ts';
import { settings } from '../../../src/storage/settings.ts';
import { Branch } from '../../../src/storage/store/branch.ts';
import { newTime } from '../../../src/storage/store/clock.ts';
import { write } from '../../../src/storage/store/writing.ts';
import { drillResults, mistakes, puzzleAttempts, storms } from '../../../src/storage/training.ts';
import { fixture } from '../../support/sample-files.ts';
import { LAB_WORK } from '../../support/sample-lab-work.ts';
import { newSave, turned } from '../../support/sample-saves.ts';
import { contentsOf, playing } from './harness.ts';

const training = withBytes(JSON.parse(await fixture('stored.json', 'training')));
const MISTAKE = mistakes.parse(
  Object.entries(training).find(([key]) => key.startsWith('mistake:'))[1],
);

export const pick = (list, choice) => list[choice % (list.length || 1)];

// Whatever a step makes carries the step's number, and so does all that goes on from it.
const marksIn = (text) => [...text.matchAll(/9000\d{3}/g)].map(([mark]) => Number(mark));
export const marksOf = (value) => marksIn(JSON.stringify(value));
const commented = (study, mark) => ({
  ...study,
  pages: [{ ...study.pages[0], comment: `${study.pages[0].comment} ${mark}` }],
});

async function takeUp(choice) {
  const found = pick((await contentsOf()).saves, choice);
  return found && playing(found.value, found);
}

/** Each gives what it has deleted, if anything. */
export const STEPS = {
  async play(mark, choice) {
    const game =
      (choice > 0 && (await takeUp(choice))) || playing(newSave('lines/zen', `game${mark % 1000}`));
    game.save.run.splits.push(mark);
    turned(game.save, 100, choice % 2 ? 'cw' : 'ccw');
    await (game.save.run.splits.length < 9 ? game.write() : game.finish(mark % 1000));
  },
  look: async (_, choice) => void (await (await takeUp(choice))?.write()),
  finish: async (mark, choice) => void (await (await takeUp(choice))?.finish(mark % 1000)),
  async giveUp(_, choice) {
    const game = await takeUp(choice);
    await game?.discard();
    return game?.save.run;
  },
  async deleteGame(_, choice) {
    const record = pick(await listRecords('lines', 'zen'), choice);
    if (record) await deleteGame(record);
    return record;
  },
  async study(mark, choice) {
    const stored = pick(await labWork.list(), choice);
    const open = stored ? OpenWork.from(stored) : await OpenWork.of('chains');
    open.save({ ...open.work, study: commented(open.work.study, mark) });
  },
  async keepBoard(mark, choice) {
    const kept = pick(await keptStudies.list(), choice);
    await keepNamed(
      keptStudies,
      { name: 'a', study: commented(kept?.value.study ?? LAB_WORK.study, mark) },
      kept,
    );
  },
  keepRules: (mark) =>
    keepNamed(customGames, {
      variant: makeVariant({ game: 'lines', mode: 'custom', name: `${mark}` }),
    }),
  async deleteKept(mark, choice) {
    const collection = pick([labWork, keptStudies, customGames], mark);
    const stored = pick(await collection.list(), choice);
    if (stored) await collection.delete(stored);
    return stored?.value;
  },
  async storm(mark, choice) {
    const stored = pick(await storms.list(), choice);
    const run = {
      date: 1,
      seed: 1,
      results: [],
      ms: 0,
      ...stored?.value,
      ...(!stored && { seed: mark }),
    };
    await write(
      new Branch(storms, () => `lines/${newTime()}`, stored).changesFor({ ...run, ms: run.ms + 1 }),
    );
    return stored && mark;
  },
  async train(mark) {
    await drillResults.put(`lines/dig/${newTime()}`, {
      date: 1,
      item: '',
      seed: mark,
      isSolved: true,
    });
    await drillResults.put(`lines/lessons/${mark % 1000}`, {
      date: 1,
      item: 'lines-1',
      seed: 0,
      isSolved: true,
    });
    await mistakes.put(`lines/m.${mark % 1000}`, MISTAKE);
    await noteDailyTry('20270131.lines.game', { run: `r${mark % 1000}` });
  },
  async attempt(mark, choice) {
    const { variant, game, logs } = turned(newSave(), mark % 50);
    const moves = { variant, setup: game.setup, ticks: 0, logs };
    await write([choice % 2 ? puzzleAttempts.deletion('a') : puzzleAttempts.change('a', moves)]);
    return mark;
  },
  async set(mark, choice) {
    const tab = new settings.constructor();
    await tab.load();
    tab.change({ seen: [...tab.value.seen, `${mark}`], dasCut: choice });
  },
  setAside: (mark) => write([asideChange({ torn: mark })]),
};

export const MAKES_NOTHING = ['look', 'finish', 'giveUp', 'deleteGame', 'deleteKept'];
