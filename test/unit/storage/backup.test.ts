import { expect } from 'chai';
import fc from 'fast-check';
import { Recording } from '../../../src/engine/history/recording.ts';
import { playOut } from '../../../src/engine/history/replay.ts';
import { DEFAULT_SETTINGS, makeSettings } from '../../../src/formats/stored/settings.ts';
import { importBackup, planImport } from '../../../src/storage/backup/backup.ts';
import {
  keptStudies,
  puzzleAttempts,
  solvedPuzzles,
} from '../../../src/storage/lab-and-puzzles.ts';
import { listRecords, readReplay } from '../../../src/storage/records/records.ts';
import { listSaves } from '../../../src/storage/saves/list.ts';
import { settings } from '../../../src/storage/settings.ts';
import {
  editsOf,
  fixture,
  PNG,
  rejectionOf,
  REWRITES,
  splicesOf,
  textOf,
} from '../formats/sample-files.ts';
import { LAB_WORK } from '../formats/sample-lab-work.ts';
import {
  newSave,
  plain,
  playAtRandom,
  played,
  problemOf,
  turned,
} from '../formats/sample-saves.ts';
import { labelled, play, record } from '../play.ts';
import { goalOf } from '../puzzle.ts';
import { close, counted, exported, imported, keep, moveOut, opened } from './backup-steps.ts';
import { fill, openSlot, raw, useEmptyStorage, withoutLocks } from './harness.ts';

const backup = await fixture('backup.json');

const recordIds = async () => (await listRecords()).map(({ id }) => id);

function withEntries(edit) {
  const file = JSON.parse(backup);
  edit(file.entries);
  return JSON.stringify(file);
}

async function finishOn(id, date) {
  await keep(newSave('lines/zen', id), 'finish');
  await raw.patch(`record:${id}`, { date });
}

describe('a backup', () => {
  useEmptyStorage();

  it('brings saves, records, replays, settings and set-aside data to another device', async () => {
    const save = turned(newSave('lines/zen', 'going'), 1300);
    const ended = played(newSave('chains/endless', 'ended'), 3000);
    await keep(save);
    await keep(ended, 'finish');
    await raw.set('settings', makeSettings({ ...DEFAULT_SETTINGS, volume: 5 }));
    await raw.set('aside:5:chunk:x', { bytes: Uint8Array.of(1, 255) });
    const [record] = await listRecords();
    const text = await moveOut();
    expect(text).not.to.match(/owner:|"counter"/);

    await imported(text);
    expect(plain((await openSlot()).found.save)).to.deep.equal(plain(save));
    expect({ ...(await listRecords())[0], order: record.order }).to.deep.equal(record);
    expect(playOut(await readReplay('ended'))).to.deep.equal(ended.game);
    expect(settings.value.volume).to.equal(5);
    expect(await raw.get('aside:5:chunk:x')).to.deep.equal({ bytes: Uint8Array.of(1, 255) });
  });

  it('brings solved puzzles, and gives way to those that are here', async () => {
    await solvedPuzzles.put('chains-pop', { date: 1 });
    await solvedPuzzles.put('lines-flat', { date: 2 });
    const text = await moveOut();
    await solvedPuzzles.put('lines-flat', { date: 3 });
    expect((await imported(text)).get('puzzles')).to.deep.equal(counted(1, 1));

    expect([...(await solvedPuzzles.list())]).to.deep.equal([
      ['chains-pop', { date: 1 }],
      ['lines-flat', { date: 3 }],
    ]);
  });

  it('brings the moves of unfinished puzzles, and gives way to those that are here', async () => {
    const attempt = (script) => {
      const recording = record('lines/puzzle', { queue: 'O O O', goal: goalOf('lines 2') });
      play(recording, script);
      return labelled('lines/puzzle', recording);
    };
    await puzzleAttempts.put('lines', attempt('left drop'));
    await puzzleAttempts.put('lines-flat', attempt('left drop'));
    const text = await moveOut();
    await puzzleAttempts.put('lines', attempt('right drop'));
    expect((await imported(text)).get('attempts')).to.include({ added: 1, outranked: 1 });
    const floors = [...(await puzzleAttempts.list()).values()].map(
      (replay) => playOut(replay).players[0].field[0],
    );
    expect(floors).to.deep.equal(['.....OO...', '...OO.....']);
  });

  it('keeps two different boards of one name, once each', async () => {
    const theirs = { name: 'stairs', study: LAB_WORK.study };
    const ours = { name: 'stairs', study: { ...LAB_WORK.study, options: { colours: 3 } } };
    await keptStudies.put('stairs', theirs);
    const text = await moveOut();
    await keptStudies.put('stairs', ours);
    expect((await imported(text)).get('boards')).to.deep.equal(counted(1));
    expect([...(await keptStudies.list()).values()]).to.deep.equal([ours, theirs]);

    const once = await raw.all();
    expect((await imported(text)).get('boards')).to.deep.equal(counted(0, 1));
    expect(await raw.all()).to.deep.equal(once);
  });

  it('carries newer entries as they are, and skips a value that JSON cannot hold', async () => {
    await raw.set('record:next', { version: 99, shape: 'new' });
    await raw.set('aside:1:odd', 1n);
    const { entries } = JSON.parse(await exported());
    expect(entries).to.deep.equal({ 'record:next': { version: 99, shape: 'new' } });
  });

  it('is planned without a write, and adds nothing the second time', async () => {
    const plan = (await planImport(opened(backup))).counts;
    expect(await raw.all()).to.deep.equal({});
    const counts = {
      records: 2,
      replays: 2,
      discarded: 0,
      saves: 2,
      boards: 1,
      customGames: 0,
      lab: 0,
      earlierLab: 1,
      puzzles: 1,
      training: 0,
      mistakes: 0,
      storms: 0,
      daily: 0,
      attempts: 0,
      aside: 0,
      settings: 1,
    };
    const allCounted = (of) => new Map(Object.entries(counts).map(([name, n]) => [name, of(n)]));
    expect(plan).to.deep.equal(allCounted(counted));
    expect(await imported(backup)).to.deep.equal(plan);
    const once = await raw.all();
    expect(await imported(backup)).to.deep.equal(allCounted((count) => counted(0, count)));
    expect(await raw.all()).to.deep.equal(once);
  });

  it('changes nothing if its last write fails', async () => {
    await finishOn('mine', Date.now());
    const before = await raw.all();
    fill('settings');
    expect(await imported(backup)).to.equal(null);
    expect(await raw.all()).to.deep.equal(before);
  });

  it('leaves the settings alone unless asked, and newer ones even then', async () => {
    await imported(backup, false);
    expect(await raw.get('settings')).to.equal(undefined);
    await raw.set('settings', { version: 99 });
    expect((await imported(backup)).get('settings')).to.deep.equal(counted(0, 0, 1));
    expect(await raw.get('settings')).to.deep.equal({ version: 99 });
  });

  it('never replaces another game unasked, even one made since the plan, and goes behind it', async () => {
    const checked = opened(backup);
    await planImport(checked);
    await keep(newSave('lines/marathon', 'mine'));
    const { counts, forks } = await importBackup(checked, { takesSettings: false });
    expect([counts.get('saves'), forks.length]).to.deep.equal([counted(1), 1]);
    expect((await listSaves()).map(({ slot }) => slot)).to.deep.equal([
      'lines/marathon',
      'chains/endless',
    ]);
    expect((await raw.get('save:lines/marathon')).run.id).to.equal('mine');
  });

  it('does not bring back a game that has since been finished', async () => {
    await keep(newSave());
    const text = await exported();
    await keep(newSave(), 'finish');
    await imported(text);
    expect(await listSaves()).to.deep.equal([]);
  });

  it('keeps both endings of a game that went on on two devices, once each', async () => {
    await finishOn('first', 1000);
    const theirs = await moveOut();
    await keep(turned(newSave(), 4));
    await imported(theirs);
    await keep(turned(newSave(), 9));
    expect((await raw.get('save:lines/zen')).logLengths).to.eql([9]);
    await keep(turned(newSave(), 9), 'finish');
    await imported(theirs);
    expect(await recordIds()).to.deep.equal(['first', 'first~1000']);
    expect((await readReplay('first~1000')).logs[0].end.length).to.equal(0);

    const ours = await moveOut();
    await imported(theirs);
    expect((await imported(ours)).get('records')).to.deep.equal(counted(1, 1));
  });

  it('keeps out of a slot that another tab has open', async () => {
    const tab = await openSlot('lines/marathon');
    expect((await imported(backup)).get('saves')).to.deep.equal(counted(1, 0, 1));
    await tab.slot.write(newSave('lines/marathon', 'mine'));
    expect((await raw.get('save:lines/marathon')).run.id).to.equal('mine');
  });

  it('is not written over by a tab that has the slot open without a lock', async () => {
    withoutLocks();
    const tab = await openSlot('lines/marathon');
    await imported(backup);
    await tab.slot.write(newSave('lines/marathon', 'mine'));
    await tab.taken;
    expect((await raw.get('save:lines/marathon')).run.id).to.equal('savedlines');
  });

  it('interleaves records by date, keeping the order that each device gave its own', async () => {
    for (const [id, date] of Object.entries({ b: 20, d: 40, e: 35 })) await finishOn(id, date);
    const text = await moveOut();
    for (const [id, date] of Object.entries({ a: 10, c: 30, f: 60 })) await finishOn(id, date);
    await imported(text);
    await finishOn('g', 0);
    expect((await recordIds()).join('')).to.equal('gfedcba');
  });

  it('leaves damaged and newer entries in the file, and takes the rest', async () => {
    const text = withEntries((entries) => {
      entries.settings = 'lost';
      entries['record:sprint'].version = 99;
      entries['sticker:cat'] = { version: 1 };
      entries['save:lines/zen'] = entries['save:chains/endless'];
      delete entries['chunk:lines/marathon:000001'];
    });
    expect(opened(text).refused).to.deep.equal({ damaged: 3, newer: 2 });
    await imported(text);
    expect(await recordIds()).to.deep.equal(['blitz']);
    expect(await raw.keys('save:')).to.deep.equal(['save:chains/endless']);
  });

  for (const [name, rewrite] of Object.entries(REWRITES)) {
    it(`opens after ${name}`, async () => {
      const contents = ({ items }) => [...items.values()].map(Object.fromEntries);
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
    expect(codeOf(JSON.stringify({ ...JSON.parse(backup), version: 99 }))).to.equal('newerVersion');
  });

  it('is refused by name or gives games that play on, however it is cut or changed', async () => {
    let games = 0;
    const texts = fc.oneof(splicesOf(JSON.stringify(JSON.parse(backup))), editsOf(backup));
    const property = fc.asyncProperty(texts, async (text) => {
      await raw.clear();
      const importing = imported(text, false);
      if (await rejectionOf(importing)) return;
      expect(await importing).not.to.equal(null);
      for (const { slot: name } of await listSaves()) {
        const { slot, found } = await openSlot(name);
        playAtRandom(new Recording(found.save.game, found.save.logs), 50, games++);
        await close(slot);
      }
      for (const { id, hasReplay } of await listRecords())
        if (hasReplay) playOut(await readReplay(id));
      expect(await raw.keys('aside:')).to.deep.equal([]);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
    expect(games).to.be.above(80);
  });
});
