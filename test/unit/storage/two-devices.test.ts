import { expect } from 'chai';
import { studyOf } from '../../../src/formats/study.ts';
import { emptyBoard } from '../../../src/engine/board.ts';
import { planImport } from '../../../src/storage/backup/backup.ts';
import { keptStudies, puzzleAttempts } from '../../../src/storage/lab-and-puzzles.ts';
import { listRecords } from '../../../src/storage/records/records.ts';
import { listSaves } from '../../../src/storage/saves/list.ts';
import { newSave, plain, played, turned } from '../formats/sample-saves.ts';
import { labelled, play, record } from '../play.ts';
import { goalOf } from '../puzzle.ts';
import {
  counted,
  exported,
  exportedFiles,
  imported,
  keep,
  moveOut,
  opened,
} from './backup-steps.ts';
import { openSlot, raw, useEmptyStorage } from './harness.ts';

const carried = () => turned(newSave(), 600);
const savedHere = async () => plain((await openSlot()).found.save);
const ZEN = new Set(['lines/zen']);

/** The backup of another device, on which this was done. */
async function elsewhere(save, how) {
  await keep(carried());
  await keep(save, how);
  return moveOut();
}

describe('a game that is carried between two devices', () => {
  useEmptyStorage();

  it('comes back in its later state, and an older backup does not undo that', async () => {
    const older = await elsewhere(carried());
    const later = await elsewhere(turned(carried(), 600, 'ccw'));
    await keep(carried());
    expect((await planImport(opened(later))).forks).to.eql([]);
    expect((await imported(later)).get('saves')).to.eql(counted(1));
    expect((await imported(older)).get('saves')).to.eql(counted(0, 1));
    expect(await savedHere()).to.eql(plain(turned(carried(), 600, 'ccw')));
  });

  for (const [how, theirs] of Object.entries({
    'was played on differently': () => turned(carried(), 9, 'ccw'),
    'was taken back there': () => ({ ...newSave(), run: { ...newSave().run, presses: 900 } }),
    'has made way for another': () => newSave('lines/zen', 'other'),
  })) {
    it(`is asked about if it ${how}, and goes the way that is chosen`, async () => {
      const backup = await elsewhere(theirs());
      await keep(turned(carried(), 5));
      const { forks } = await planImport(opened(backup));
      expect(forks.map(({ slot }) => slot)).to.eql(['lines/zen']);

      await imported(backup);
      expect((await raw.get('save:lines/zen')).logLengths).to.eql([605]);
      await imported(backup, true, ZEN);
      expect(await savedHere()).to.eql(plain(theirs()));
    });
  }

  it('ends here once it has ended there, and counts once', async () => {
    const backup = await elsewhere(turned(carried(), 9), 'finish');
    await keep(carried());
    await imported(backup);
    await imported(backup);
    expect(await listSaves()).to.eql([]);
    expect(await raw.keys('chunk:')).to.eql([]);
    expect((await listRecords()).map(({ id }) => id)).to.eql(['first']);
  });

  it('is asked about if it has ended there and gone on differently here', async () => {
    const backup = await elsewhere(turned(carried(), 9), 'finish');
    await keep(turned(carried(), 3, 'ccw'));
    expect((await planImport(opened(backup))).forks[0].theirs.isOver).to.be.true;
    await imported(backup, true, ZEN);
    expect([await listSaves(), (await listRecords()).length]).to.eql([[], 1]);
  });

  it('does not come back once it has been given up, unless it was played further there', async () => {
    const further = await elsewhere(played(carried(), 5));
    await keep(carried());
    const backup = await exported();
    await keep(carried(), 'discard');
    expect((await imported(backup)).get('saves')).to.eql(counted(0, 1));
    expect(await listSaves()).to.eql([]);
    expect((await imported(further)).get('saves')).to.eql(counted(1));
  });

  it('ends here once it has been given up there, unless it was played further here', async () => {
    const backup = await elsewhere(carried(), 'discard');
    for (const [ours, left] of [
      [carried(), 0],
      [played(carried(), 5), 1],
    ]) {
      await raw.clear();
      await keep(ours);
      await imported(backup);
      expect(await listSaves()).to.have.length(left);
    }
  });

  it('brings a puzzle back with its later moves', async () => {
    const attempt = (script) => {
      const recording = record('lines/puzzle', { queue: 'O O O', goal: goalOf('lines 2') });
      play(recording, script);
      return labelled('lines/puzzle', recording);
    };
    await puzzleAttempts.put('lines', attempt('left drop right drop'));
    const backup = await moveOut();
    await puzzleAttempts.put('lines', attempt('left drop'));
    await imported(backup);
    expect((await puzzleAttempts.list()).get('lines').logs[0].end.length).to.equal(4);
  });

  it('does not take a replay that was pruned here for a new one', async () => {
    await keep(newSave(), 'finish');
    const backup = await exported();
    for (let game = 0; game < 50; game++) await keep(newSave('lines/zen', `g${game}`), 'finish');
    expect(await raw.get('replay:first')).to.equal(undefined);
    expect((await imported(backup)).get('replays')).to.eql(counted(0, 1));
  });
});

describe('what is exported', () => {
  useEmptyStorage();

  it('holds a comment and a queue once, however many pages repeat them', async () => {
    const board = { ...emptyBoard('lines'), queue: Array(900).fill('T') };
    const page = { board, piece: [], comment: 'a'.repeat(4000) };
    const pages = [...Array(1999).fill(page), { ...page, comment: '' }].map((each, depth) => ({
      depth,
      ...each,
    }));
    const study = { ...studyOf('lines', board), pages };

    for (const name of 'abc') await keptStudies.put(name, { name, study });

    const backup = await moveOut();
    expect(backup.length).to.be.below(2_000_000);
    await imported(backup);
    expect(JSON.stringify((await keptStudies.list()).get('c').study)).to.equal(
      JSON.stringify(study),
    );
  });

  it('is divided among files that are each within the limit, and whole together', async () => {
    await keep(turned(newSave('lines/zen', 'going'), 2000));
    for (const id of 'abcdefgh') await keep(newSave('lines/ultra', id), 'finish');
    const files = await exportedFiles(6000);
    expect(files.length).to.be.above(1);
    await raw.clear();

    for (const file of files.toReversed()) {
      expect(file.size).to.be.at.most(6000);
      expect(opened(await file.text()).refused).to.eql({ damaged: 0, newer: 0 });
      await imported(await file.text());
    }
    expect((await listRecords()).filter(({ hasReplay }) => hasReplay)).to.have.length(8);
    expect((await savedHere()).logs[0]).to.have.length(2000);
  });
});
