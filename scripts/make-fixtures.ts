// Writes a folder of test/fixtures: what this build stores and shares, with the results that it
// plays out to. Run as `npm run build && npx tsx scripts/make-fixtures.ts v4`. Once released,
// fixtures are never written again.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { RUSH_CHAINS } from '../src/engine/chains/rush-chains.ts';
import { ticksOf } from '../src/engine/game.ts';
import { ROTATION_SYSTEMS } from '../src/engine/lines/rotation.ts';
import { PRESETS } from '../src/engine/rule-set.ts';
import { makeReplayData } from '../src/formats/links/shared-replay.ts';
import { makeStudyAddress } from '../src/formats/links/shared-study.ts';
import { makeBackup } from '../src/formats/stored/backup.ts';
import { makeJson } from '../src/formats/stored/json.ts';
import { makeKeptStudy, makeWork } from '../src/formats/stored/lab-work.ts';
import { makeRecord, recordOf } from '../src/formats/stored/record.ts';
import { makeReplayFile } from '../src/formats/stored/replay-file.ts';
import { makeStoredReplay } from '../src/formats/stored/replay.ts';
import { DEFAULT_SETTINGS, makeSettings } from '../src/formats/stored/settings.ts';
import { makeSolved } from '../src/formats/stored/solved.ts';
import { workOn } from '../src/formats/work.ts';
import { sloppyGame } from '../test/unit/bots/review/games.ts';
import { reviewed } from '../test/unit/features/lab/studies.ts';
import { setupOf } from '../test/unit/play.ts';
import { finished } from '../test/unit/finished.ts';
import { LAB_WORK } from '../test/unit/formats/sample-lab-work.ts';
import { matchResultOf, playOn, resultOf, STYLES } from '../test/unit/formats/sample-replays.ts';
import { everyReplay, matchPlayed, savedMatches, saveEntries, styled } from './fixtures/games.ts';
import { wholeStore } from './fixtures/store.ts';

const version = process.argv.find((word) => /^v\d+$/.test(word));
const folder = new URL(`../test/fixtures/${version}/`, import.meta.url);
if (!version || (existsSync(folder) && !process.argv.includes('--force'))) {
  console.error('Name a new version, such as v4, or replace an unreleased one with --force.');
  process.exit(1);
}

const files = {};
const results = { saves: {}, replays: {} };
const entries = {
  settings: makeSettings({ ...DEFAULT_SETTINGS, volume: 25, ghost: false, seen: ['swipe'] }),
};
const runOf = (id) => ({ id, challenge: null, presses: 120, faults: 4, splits: [] });
let order = 0;

for (const [slot, pieces] of [
  ['lines/marathon', 120],
  ['chains/endless', 40],
]) {
  const { variant, recording } = styled(slot, STYLES.quick, 11, pieces);
  const { game } = recording;
  const save = saveEntries(`saved${variant.game}`, ++order, { variant, recording });
  files[`save-${variant.game}.json`] = makeJson(save);
  Object.assign(entries, save);
  results.saves[slot] = { saved: resultOf(game), playedOn: resultOf(playOn(recording)) };
}

for (const [id, name] of Object.entries({ sprint: 'lines/sprint', blitz: 'chains/blitz' })) {
  const { variant, recording } = styled(name, STYLES.quick, 12);
  const { game, logs } = recording;
  const replay = { variant, ...recording.replay };
  const record = recordOf(
    { variant, run: runOf(id), game, logs },
    ++order,
    Date.UTC(2026, 0, order),
  );
  entries[`record:${id}`] = makeRecord(record);
  entries[`replay:${id}`] = makeStoredReplay(replay);
  results.replays[id] = resultOf(game);
  if (id !== 'sprint') continue;
  files['replay-file.json'] = makeReplayFile(replay);
  files['replay-link.txt'] = `#/replay?data=${await makeReplayData(replay)}`;
}

const going = matchPlayed(['lines', 'chains'], [3, 2], (game) => ticksOf(game) >= 2000);
const ended = matchPlayed(['lines', 'chains'], [3, 2]);
const matchSlot = 'lines/versus-chains-2';
files['match.json'] = makeJson({
  ...saveEntries('savedmatch', order + 1, going),
  'replay:match': makeStoredReplay({ variant: ended.variant, ...ended.recording.replay }),
});
results.match = {
  slot: matchSlot,
  saved: matchResultOf(going.recording.game),
  playedOn: matchResultOf(playOn(going.recording)),
  ended: matchResultOf(ended.recording.game),
};

const { study, name, date } = LAB_WORK;
const shelves = {
  [`study:00${date}.1.${study.game}.changed`]: makeWork(workOn(study)),
  [`board:${name}`]: makeKeptStudy({ name, study }),
  'puzzle:chains-pop': makeSolved({ date }),
};
const review = reviewed(sloppyGame(setupOf('chains/endless', { colours: 3 }), 14, 3));
files['study-link.txt'] = await makeStudyAddress({ study: review, at: 5 });
files['study.json'] = makeJson({ study: review, at: 5 });
files['shelves.json'] = makeJson(shelves);
Object.assign(entries, shelves);

const pick = (key) => makeJson({ [key]: entries[key] });
const [backup] = finished(makeBackup(entries));
Object.assign(files, {
  'settings.json': pick('settings'),
  'record.json': pick('record:blitz'),
  'stored-replay.json': pick('replay:blitz'),
  'backup.json': await backup.text(),
  'results.json': makeJson(results),
  'presets.json': makeJson({
    presets: PRESETS,
    rotationSystems: ROTATION_SYSTEMS,
    rushChains: RUSH_CHAINS,
  }),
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
