import { expect } from 'chai';
import { Recording } from '../../../src/engine/history/recording.ts';
import { playOut } from '../../../src/engine/history/replay.ts';
import { parseReplayData } from '../../../src/formats/links/shared-replay.ts';
import { withBytes } from '../../../src/formats/stored/json.ts';
import { parseReplayFile } from '../../../src/formats/stored/replay.ts';
import { VERSIONS } from '../../fixtures/versions.ts';
import { outlineOf, standingOf } from '../../support/outline.ts';
import { fixture } from '../../support/sample-files.ts';
import { playOn } from '../../support/sample-replays.ts';
import { launchOn, resumed, savesIn, useEmptyStorage } from './harness.ts';

for (const version of VERSIONS) {
  const replays = JSON.parse(await fixture('every-replay.json', version));
  const matches = withBytes(JSON.parse(await fixture('saved-matches.json', version)));

  describe(`a replay made by ${version}`, () => {
    for (const [name, { file, data, outline }] of Object.entries(replays)) {
      it(`plays out as it did, from a file and from a link: ${name}`, async () => {
        expect(outlineOf(parseReplayFile(JSON.stringify(file)))).to.eql(outline);
        expect(outlineOf(await parseReplayData(data))).to.eql(outline);
      });
    }
  });

  describe(`a match saved by ${version}`, () => {
    useEmptyStorage();

    for (const [name, { slot, entries, saved, playedOn }] of Object.entries(matches)) {
      it(`resumes, is saved again and replays as it did: ${name}`, async () => {
        await launchOn(version, entries);
        await (await resumed(slot)).write();
        const [{ game, logs }] = await savesIn(slot);
        const recording = new Recording(game, logs);
        expect(standingOf(game)).to.eql(saved);
        expect(standingOf(playOn(recording))).to.eql(playedOn);
        expect(standingOf(playOut(recording.replay))).to.eql(playedOn);
      });
    }
  });
}
