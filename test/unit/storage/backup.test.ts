import { expect } from 'chai';
import fc from 'fast-check';
import { emptyBoard } from '../../../src/engine/board.ts';
import { Recording } from '../../../src/engine/history/recording.ts';
import { playOut } from '../../../src/engine/history/replay.ts';
import { studyOf } from '../../../src/formats/study.ts';
import { keepNamed, keptStudies } from '../../../src/storage/named.ts';
import { listRecords, records, withReplays } from '../../../src/storage/records/records.ts';
import { replayAt } from '../../../src/storage/replays.ts';
import { listSaves } from '../../../src/storage/saves/saves.ts';
import {
  editsOf,
  fixture,
  PNG,
  rejectionOf,
  REWRITES,
  splicesOf,
  textOf,
} from '../../support/sample-files.ts';
import {
  newSave,
  plain,
  playAtRandom,
  played,
  problemOf,
  turned,
} from '../../support/sample-saves.ts';
import { exported, exportedFiles, imported, moveOut, opened, previewed } from './backup-steps.ts';
import { fill, plant, playing, raw, resumed, savesIn, useEmptyStorage } from './harness.ts';

const released = await fixture('backup.json');
await imported(released);
const BACKUPS = { 'of the first release': released, 'of this release': await moveOut() };
const CONTENTS = { records: 2, replays: 2, saves: 2, boards: 1, lab: 1, training: 1, settings: 1 };

function edited(text, edit) {
  const file = JSON.parse(text);
  edit(file.entries ?? file.changes);
  return JSON.stringify(file);
}

describe('a backup', () => {
  useEmptyStorage();

  it('brings saves, records, replays and set-aside data to another device', async () => {
    const going = playing(turned(newSave('lines/zen', 'going'), 1300));
    const ended = playing(played(newSave('chains/endless', 'ended'), 3000));
    await going.write();
    const record = await ended.finish();
    await plant('aside:x', { bytes: Uint8Array.of(1, 255) });
    await plant('local:date/offered', { version: 1, date: 1 });
    const text = await moveOut();
    expect(text).not.to.match(/local:|block:|"clock"/);

    await imported(text);
    expect((await savesIn()).map(plain)).to.deep.equal([plain(going.save)]);
    expect(await listRecords('chains', 'endless')).to.deep.equal([record]);
    expect(playOut(await replayAt(record))).to.deep.equal(ended.save.game);
    expect(await raw.get((await raw.keys('aside:'))[0])).to.deep.equal({
      bytes: Uint8Array.of(1, 255),
    });
  });

  it('carries newer values as they are, and skips one that JSON cannot hold', async () => {
    await plant('sticker:cat', { version: 1 });
    await plant('aside:odd', 1n);
    expect(JSON.parse(await exported()).changes.map(({ value }) => value)).to.eql([{ version: 1 }]);
  });

  it('leaves damaged and newer entries of a release in the file, and takes the rest', async () => {
    const text = edited(released, (entries) => {
      entries.settings = 'lost';
      entries['record:sprint'].version = 99;
      entries['sticker:cat'] = { version: 1 };
      delete entries['chunk:lines/marathon:000001'];
    });
    expect(opened(text).refused.map(({ problem }) => problem.code)).to.have.members([
      'damaged',
      'newerVersion',
      'unsupported',
      'cutShort',
    ]);
    expect((await imported(text)).added).to.include({ records: 1, saves: 1 });
  });

  it('does not replace a game here with a later state that is damaged', async () => {
    await playing(newSave()).write();
    const earlier = await exported();
    const game = await resumed();
    await (turned(game.save, 5), game.write());
    const later = edited(await moveOut(), ([save]) => (save.value.game = 5));
    await imported(earlier);
    expect(await imported(later)).to.eql({});
    expect(await savesIn()).to.have.length(1);
  });

  it('refuses a value that lies under another’s name', async () => {
    const text = edited(BACKUPS['of this release'], (changes) => {
      for (const change of changes)
        change.key = change.key.replace(/^(save|record):lines/, '$1:chains');
    });
    expect(opened(text).refused.map(({ problem }) => problem.where)).to.eql(['id', 'variant']);
  });

  it('holds a save that there was no room for, in a form that can be imported', async () => {
    const game = playing(turned(newSave(), 5));
    await game.write();
    fill();
    await (turned(game.save, 5), game.write());
    const { changes, refused } = opened(await exported());
    expect([changes.map(({ value }) => value.logs[0].length), refused]).to.eql([[10], []]);
  });

  it('holds a comment and a queue once, however many pages repeat them', async () => {
    const board = { ...emptyBoard('lines'), queue: Array(900).fill('T') };
    const page = { board, piece: [], comment: 'a'.repeat(4000) };
    const pages = [...Array(1999).fill(page), { ...page, comment: '' }].map((each, depth) => ({
      depth,
      ...each,
    }));
    const study = { ...studyOf('lines', board), pages };
    for (const name of 'abc') await keepNamed(keptStudies, { name, study });
    const backup = await moveOut();
    expect(backup.length).to.be.below(2_000_000);
    await imported(backup);
    expect(JSON.stringify((await keptStudies.list())[2].value.study)).to.equal(
      JSON.stringify(study),
    );
  });

  it('is divided among files that are each within the limit, and whole together', async () => {
    await playing(turned(newSave('lines/zen', 'going'), 2000)).write();
    for (const id of 'abcdefgh') await playing(newSave('lines/ultra', id)).finish();
    const files = await exportedFiles(6000);
    expect(files.length).to.be.above(1);
    await raw.clear();

    for (const file of files.toReversed()) {
      expect(file.size).to.be.at.most(6000);
      expect(opened(await file.text()).refused).to.eql([]);
      await imported(await file.text());
    }
    const games = await withReplays(await listRecords('lines', 'ultra'));
    expect(games.filter(({ hasReplay }) => hasReplay)).to.have.length(8);
    expect(plain((await savesIn())[0]).logs[0]).to.have.length(2000);
  });
});

for (const [whose, backup] of Object.entries(BACKUPS)) {
  describe(`a backup ${whose}`, () => {
    useEmptyStorage();

    it('is previewed without a write, and adds nothing the second time', async () => {
      expect(await previewed(backup)).to.eql({ added: CONTENTS });
      expect(await raw.all()).to.eql({});
      await imported(backup);
      const once = await exported();
      expect(await imported(backup)).to.eql({ present: CONTENTS });
      expect(await exported()).to.equal(once);
    });

    it('changes nothing if one of its writes fails', async () => {
      await playing(newSave()).finish();
      const before = await raw.all();
      fill('setting');
      expect(await imported(backup)).to.equal(null);
      expect(await raw.all()).to.deep.equal(before);
    });

    for (const [name, rewrite] of Object.entries(REWRITES)) {
      it(`opens after ${name}`, async () => {
        const contents = ({ changes }) =>
          Object.fromEntries(changes.map(({ key, value }) => [key, value]));
        expect(contents(opened(await textOf(rewrite(backup))))).to.deep.equal(
          contents(opened(backup)),
        );
      });
    }

    it('is refused by name if it is cut short, of another kind or newer', async () => {
      const codeOf = (text) => problemOf(() => opened(text)).code;
      expect(codeOf(backup.slice(0, -3))).to.equal('badJson');
      expect(codeOf(backup.replace(',', ''))).to.equal('badJson');
      expect(codeOf(await fixture('replay-file.json'))).to.equal('otherKind');
      expect(codeOf(await textOf(PNG))).to.equal('otherKind');
      expect(codeOf('')).to.equal('otherKind');
      expect(codeOf(JSON.stringify({ ...JSON.parse(backup), version: 99 }))).to.equal(
        'newerVersion',
      );
    });

    it('is refused by name or gives games that play on, however it is cut or changed', async () => {
      let games = 0;
      const texts = fc.oneof(splicesOf(JSON.stringify(JSON.parse(backup))), editsOf(backup));
      const property = fc.asyncProperty(texts, async (text) => {
        await raw.clear();
        const importing = imported(text, { takesSettings: true });
        if (await rejectionOf(importing)) return;
        expect(await importing).not.to.equal(null);
        for (const { slot } of await listSaves()) {
          const [{ game, logs }] = await savesIn(slot);
          playAtRandom(new Recording(game, logs), 50, games++);
        }
        for (const record of await withReplays((await records.list()).map(({ value }) => value)))
          if (record.hasReplay) playOut(await replayAt(record));
      });
      await fc.assert(property, { seed: 1, numRuns: 100 });
      expect(games).to.be.above(80);
    });
  });
}
