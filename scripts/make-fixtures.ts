// Writes test/fixtures/v1: what version 1 stores and shares, with the results that it plays out to.
// Run as `npx tsx scripts/make-fixtures.ts`. Once released, fixtures are never written again.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { startGame } from '../src/engine/game.ts';
import { Recording } from '../src/engine/history/recording.ts';
import { makeBackup } from '../src/formats/stored/backup.ts';
import { makeJson } from '../src/formats/stored/json.ts';
import { makeKeptStudy, makeLabWork } from '../src/formats/stored/lab-work.ts';
import { makeRecord, recordOf } from '../src/formats/stored/record.ts';
import { DEFAULT_SETTINGS, makeSettings } from '../src/formats/stored/settings.ts';
import { makeReplayData, makeReplayFile } from '../src/formats/links/shared-replay.ts';
import { makeSolved } from '../src/formats/stored/solved.ts';
import { makeStoredReplay } from '../src/formats/stored/replay.ts';
import { BotSource } from '../src/runtime/bot-source.ts';
import { LEVELS } from '../src/bots/levels.ts';
import { think } from '../src/bots/think.ts';
import {
  matchResultOf,
  playedInStyle,
  playOn,
  resultOf,
  STYLES,
} from '../test/unit/formats/sample-replays.ts';
import { LAB_WORK } from '../test/unit/formats/sample-lab-work.ts';
import { setupOf } from '../test/unit/play.ts';
import { everyReplay, savedMatches, saveEntries } from './fixtures/games.ts';
import { wholeStore } from './fixtures/store.ts';

const version = process.argv.find((word) => /^v\d+$/.test(word)) ?? 'v1';
const folder = new URL(`../test/fixtures/${version}/`, import.meta.url);
if (existsSync(folder) && !process.argv.includes('--force')) {
  console.error(`test/fixtures/${version} exists. Name a new version, or replace it with --force.`);
  process.exit(1);
}

const files = {};
const results = { saves: {}, replays: {} };
const entries = {
  settings: makeSettings({ ...DEFAULT_SETTINGS, volume: 25, ghost: false, seen: ['swipe'] }),
};
const runOf = (id) => ({ id, challenge: null, presses: 120, faults: 4, splits: [] });
let order = 0;

/** A match between two bots, to its end or for so many ticks. */
function matchPlayed(ticks = Infinity) {
  const rival = { game: 'chains', level: 2 };
  const recording = new Recording(startGame({ ...setupOf('lines/versus', { seed: 13 }), rival }));
  const { game } = recording;
  const ask = (situation, budget, answer) => answer(think(situation, budget));
  const drivers = [LEVELS.lines[2], LEVELS.chains[1]].map(
    (level, seat) => new BotSource(seat, level, ask),
  );
  while (!game.outcome && game.tick < ticks) {
    drivers.forEach((driver, seat) => {
      const action = driver.next(game);
      if (action) recording.act(seat, action);
    });
    recording.tick();
  }
  return recording;
}

for (const [slot, pieces] of [
  ['lines/marathon', 120],
  ['chains/endless', 40],
]) {
  const recording = playedInStyle(slot, STYLES.quick, 11, pieces);
  const { game } = recording;
  const save = saveEntries(`saved${game.setup.game}`, ++order, recording);
  files[`save-${game.setup.game}.json`] = makeJson(save);
  Object.assign(entries, save);
  results.saves[slot] = { saved: resultOf(game), playedOn: resultOf(playOn(recording)) };
}

for (const [id, name] of Object.entries({ sprint: 'lines/sprint', blitz: 'chains/blitz' })) {
  const { game, log, replay } = playedInStyle(name, STYLES.quick, 12);
  const record = recordOf({ run: runOf(id), game, log }, ++order, Date.UTC(2026, 0, order));
  entries[`record:${id}`] = makeRecord(record);
  entries[`replay:${id}`] = makeStoredReplay(replay);
  results.replays[id] = resultOf(game);
  if (id !== 'sprint') continue;
  files['replay-file.json'] = makeReplayFile(replay);
  files['replay-link.txt'] = `#/replay?data=${await makeReplayData(replay)}`;
}

const going = matchPlayed(2000);
const ended = matchPlayed();
const matchSlot = 'lines/versus-chains-2';
files['match.json'] = makeJson({
  ...saveEntries('savedmatch', order + 1, going),
  'replay:match': makeStoredReplay(ended.replay),
});
results.match = {
  slot: matchSlot,
  saved: matchResultOf(going.game),
  playedOn: matchResultOf(playOn(going)),
  ended: matchResultOf(ended.game),
};

const { study, name, date } = LAB_WORK;
const shelves = {
  'lab:work': makeLabWork({ game: study.game, studies: [study] }),
  [`board:${name}`]: makeKeptStudy({ name, study }),
  'puzzle:chains-pop': makeSolved({ date }),
};
files['shelves.json'] = makeJson(shelves);
Object.assign(entries, shelves);

const pick = (key) => makeJson({ [key]: entries[key] });
const writing = makeBackup(entries);
let step = writing.next();
while (!step.done) step = writing.next();
Object.assign(files, {
  'settings.json': pick('settings'),
  'record.json': pick('record:blitz'),
  'stored-replay.json': pick('replay:blitz'),
  'backup.json': await step.value.text(),
  'results.json': makeJson(results),
  'every-replay.json': makeJson(await everyReplay()),
  'saved-matches.json': makeJson(savedMatches()),
  'whole-store.json': makeJson(await wholeStore()),
});

mkdirSync(folder, { recursive: true });
for (const [name, text] of Object.entries(files)) {
  const file = new URL(name, folder);
  const style = { ...(await resolveConfig(file)), parser: 'json' };
  writeFileSync(file, name.endsWith('.json') ? await format(text, style) : `${text}\n`);
}
