import { expect } from 'chai';
import { solvedPuzzles } from '../../../src/storage/lab-and-puzzles.ts';
import { bestRecords, listRecords, readReplay } from '../../../src/storage/records/records.ts';
import { listSaves } from '../../../src/storage/saves/list.ts';
import { settings } from '../../../src/storage/settings.ts';
import { hasFailedWrites, retryWrites } from '../../../src/storage/unwritten.ts';
import { tableOf } from '../../../src/formats/stored/record.ts';
import { newSave, plain, turned } from '../formats/sample-saves.ts';
import { close, exported, imported } from './backup-steps.ts';
import { errors, fill, openSlot, raw, useEmptyStorage } from './harness.ts';

const ultra = (id) => newSave('lines/ultra', id);
const storedRun = async () => (await raw.get('save:lines/ultra'))?.run.id;

describe('a write that storage has no room for', () => {
  useEmptyStorage();

  it('keeps the old save until its record is written, though the next game has begun', async () => {
    const { slot } = await openSlot('lines/ultra');
    await slot.write(ultra('ended'));
    const makeRoom = fill('replay:');
    await slot.finish(ultra('ended'));
    await slot.discard();
    await slot.write(ultra('next'));
    expect([await storedRun(), await raw.keys('record:')]).to.eql(['ended', []]);

    makeRoom();
    await retryWrites();
    expect([await storedRun(), await raw.keys('record:')]).to.eql(['next', ['record:ended']]);
    expect(hasFailedWrites()).to.be.false;
  });

  it('shows a finished game as finished meanwhile, also after its slot is opened again', async () => {
    const first = await openSlot('lines/ultra');
    await bestRecords('');
    await first.slot.write(ultra('ended'));
    const makeRoom = fill('replay:');
    await first.slot.finish(ultra('ended'));
    await close(first.slot);

    const [record] = await listRecords();
    expect(await bestRecords(tableOf(record))).to.have.length(1);
    expect(await readReplay('ended')).not.to.equal(null);
    expect(await listSaves()).to.eql([]);
    expect((await openSlot('lines/ultra')).found).to.eql({ state: 'empty' });
    makeRoom();
    await retryWrites();
    expect([await storedRun(), await raw.keys('record:')]).to.eql([undefined, ['record:ended']]);
  });

  it('gives back the last moves of a game that was left, and saves them later', async () => {
    const first = await openSlot();
    await first.slot.write(newSave());
    const makeRoom = fill('save:');
    await first.slot.write(turned(newSave(), 700));
    await close(first.slot);

    expect(plain((await openSlot()).found.save)).to.eql(plain(turned(newSave(), 700)));
    makeRoom();
    await retryWrites();
    expect((await raw.get('save:lines/zen')).logLengths).to.eql([700]);
  });

  it('is in a backup', async () => {
    const makeRoom = fill();
    const { slot } = await openSlot('lines/ultra');
    await slot.finish(ultra('ended'));
    await slot.write(turned(ultra('next'), 700));
    await solvedPuzzles.put('lines-1', { date: 1 });
    const backup = await exported();

    makeRoom();
    await retryWrites();
    await close(slot);
    await raw.clear();
    await imported(backup);
    expect([await storedRun(), await raw.keys('record:'), await raw.keys('puzzle:')]).to.eql([
      'next',
      ['record:ended'],
      ['puzzle:lines-1'],
    ]);
  });

  it('is told once if nobody asked for it, every time if the player did, and never on a retry', async () => {
    const makeRoom = fill();
    const timesTold = async (write) => {
      const before = errors.length;
      for (let i = 0; i < 3; i++) await write();
      await raw.all();
      return errors.length - before;
    };
    expect(await timesTold(() => solvedPuzzles.put('a', { date: 1 }))).to.equal(1);
    expect(await timesTold(() => solvedPuzzles.put('a', { date: 2 }, { isAsked: true }))).to.equal(
      3,
    );
    expect(await timesTold(retryWrites)).to.equal(0);

    settings.change({ volume: 7 });
    await raw.all();
    makeRoom();
    while (hasFailedWrites()) await Promise.all([retryWrites(), raw.all()]);
    expect([(await raw.get('puzzle:a')).date, (await raw.get('settings')).volume]).to.eql([2, 7]);
  });
});
