import { expect } from 'chai';
import { Recording } from '../../../src/engine/history/recording.ts';
import { playOut } from '../../../src/engine/history/replay.ts';
import { parseRoute } from '../../../src/formats/links/route.ts';
import { parseReplayData } from '../../../src/formats/links/shared-replay.ts';
import { parseStudyData } from '../../../src/formats/links/shared-study.ts';
import { withBytes } from '../../../src/formats/stored/json.ts';
import { parseReplayFile } from '../../../src/formats/stored/replay-file.ts';
import { keptStudies, solvedPuzzles } from '../../../src/storage/lab-and-puzzles.ts';
import { listWork, readWork } from '../../../src/storage/lab-work.ts';
import { listRecords, readReplay } from '../../../src/storage/records/records.ts';
import { settings } from '../../../src/storage/settings.ts';
import { VERSIONS } from '../../fixtures/versions.ts';
import { fixture } from '../formats/sample-files.ts';
import { LAB_WORK } from '../formats/sample-lab-work.ts';
import { matchResultOf, playOn, resultOf } from '../formats/sample-replays.ts';
import { imported } from './backup-steps.ts';
import { openSlot, raw, useEmptyStorage } from './harness.ts';

const STORED = ['save-lines', 'save-chains', 'settings', 'record', 'stored-replay', 'shelves'];

for (const version of VERSIONS) {
  const read = (name) => fixture(name, version);
  const { saves, replays, match } = JSON.parse(await read('results.json'));

  async function expectEverything(ids) {
    for (const [slot, { saved, playedOn }] of Object.entries(saves)) {
      const { game, logs } = (await openSlot(slot)).found.save;
      const recording = new Recording(game, logs);
      expect(resultOf(game)).to.deep.equal(saved);
      expect(resultOf(playOn(recording))).to.deep.equal(playedOn);
      expect(resultOf(playOut(recording.replay))).to.deep.equal(playedOn);
    }
    const records = await listRecords();
    expect(records.map(({ id }) => id)).to.deep.equal(ids);
    for (const record of records) {
      const { tick, outcome, score, pieces } = replays[record.id];
      expect(record).to.include({ ticks: tick, outcome, score, pieces });
      expect(resultOf(playOut(await readReplay(record.id)))).to.deep.equal(replays[record.id]);
    }
    await settings.load();
    expect(settings.value).to.include({ volume: 25, ghost: false });
    const { study, name, date } = LAB_WORK;
    const works = await Promise.all((await listWork()).map((stored) => readWork(stored.name)));
    expect(works.map((work) => work.study)).to.deep.equal([study]);
    expect([...(await keptStudies.list())]).to.deep.equal([[name, { name, study }]]);
    expect([...(await solvedPuzzles.list())]).to.deep.equal([['chains-pop', { date }]]);
  }

  async function store(name) {
    const entries = withBytes(JSON.parse(await read(`${name}.json`)));
    for (const [key, value] of Object.entries(entries)) await raw.set(key, value);
  }

  describe(`what ${version} wrote`, () => {
    useEmptyStorage();

    it('opens from storage and plays out as it did', async () => {
      for (const name of STORED) await store(name);
      await expectEverything(['blitz']);
    });

    it('opens a saved match and the replay of one, and plays both seats as they went', async () => {
      await store('match');
      const { game, logs } = (await openSlot(match.slot)).found.save;
      const recording = new Recording(game, logs);
      expect(matchResultOf(game)).to.deep.equal(match.saved);
      expect(matchResultOf(playOn(recording))).to.deep.equal(match.playedOn);
      expect(matchResultOf(playOut(recording.replay))).to.deep.equal(match.playedOn);
      expect(matchResultOf(playOut(await readReplay('match')))).to.deep.equal(match.ended);
    });

    it('opens from a backup and plays out as it did', async () => {
      await imported(await read('backup.json'));
      await expectEverything(['blitz', 'sprint']);
    });

    if (VERSIONS.indexOf(version) >= VERSIONS.indexOf('v3')) {
      it('opens a link to a study, with its marks and branches', async () => {
        const { tree } = parseRoute((await read('study-link.txt')).trim());
        expect(await parseStudyData(tree)).to.deep.equal(JSON.parse(await read('study.json')));
      });
    }

    it('opens from a replay file and a link, and plays out as it did', async () => {
      const file = parseReplayFile(await read('replay-file.json'));
      const link = await parseReplayData(parseRoute(await read('replay-link.txt')).data);
      expect(resultOf(playOut(file))).to.deep.equal(replays.sprint);
      expect(resultOf(playOut(link))).to.deep.equal(replays.sprint);
    });
  });
}
