import { expect } from 'chai';
import { ReadFailure } from '../../../src/storage/errors.ts';
import { bestTwoLike } from '../../../src/storage/records/bests.ts';
import { deleteGame, isRecordSafe, listRecords } from '../../../src/storage/records/records.ts';
import { replayAt } from '../../../src/storage/replays.ts';
import { listSaves } from '../../../src/storage/saves/saves.ts';
import { newTime } from '../../../src/storage/store/clock.ts';
import { Collection } from '../../../src/storage/store/collection.ts';
import {
  hasFailedWrites,
  retryWrites,
  write,
  writeReserves,
} from '../../../src/storage/store/writing.ts';
import { newSave, plain, turned } from '../../support/sample-saves.ts';
import { exported, imported } from './backup-steps.ts';
import {
  errors,
  failTransactions,
  fill,
  playing,
  raw,
  replace,
  resumed,
  savesIn,
  useEmptyStorage,
} from './harness.ts';

const ultra = (id) => playing(newSave('lines/ultra', id));
const storedRuns = async () => (await raw.keys('save:')).map((key) => /:(\w+)\./.exec(key)[1]);
const dated = new Collection(
  'dated:',
  (stored) => stored,
  (value) => ({ version: 1, ...value }),
);
const dateOf = async (name) => (await dated.get(name))?.value.date;

describe('a write', () => {
  useEmptyStorage();

  it('reads nothing', async () => {
    for (const method of ['get', 'getAll', 'getAllKeys', 'count', 'openCursor', 'openKeyCursor'])
      replace(IDBObjectStore.prototype, method, () => expect.fail(method));
    await dated.put('a', { date: 1 });
    expect(hasFailedWrites()).to.be.false;
  });

  it('gives way to a later change or deletion that came first', async () => {
    const [early, late] = [newTime(), newTime()];
    await write([dated.change('a', { date: 2 }, late), dated.deletion('b')]);
    await write(['a', 'b'].map((name) => dated.change(name, { date: 1 }, early)));
    expect([await dateOf('a'), await dateOf('b')]).to.eql([2, undefined]);
    expect((await dated.list()).map(({ value }) => value.date)).to.eql([2]);
  });

  it('is later than all that the page has read, whatever the clock says', async () => {
    await raw.set('dated:a 03000000000000-ahead', { version: 1, date: 1 });
    await dated.versions();
    await dated.put('a', { date: 2 });
    expect(await dateOf('a')).to.equal(2);
  });

  it('is listed whole across batches, also where one ends between two changes to a key', async () => {
    const names = Array.from({ length: 450 }, (_, at) => `p${1000 + at}`);
    const stale = dated.change(names[199], { date: 0 });
    await write(names.map((name) => dated.change(name, { date: 1 })));
    await write([stale, dated.deletion(names[300])]);
    const listed = await dated.list();
    expect(listed.map(({ name }) => name)).to.eql(names.toSpliced(300, 1));
    expect(listed.every(({ value }) => value.date === 1)).to.be.true;
    expect((await dated.list('', 3)).map(({ name }) => name)).to.eql(names.slice(-3));
  });
});

describe('a read that fails', () => {
  useEmptyStorage();

  it('is never an empty answer, though what the page has just made is still there', async () => {
    await ultra('stored').finish();
    failTransactions(Infinity);
    const record = await ultra('held').finish();
    for (const reading of [
      listRecords('lines', 'ultra'),
      listSaves(),
      dated.versions(),
      bestTwoLike(record),
      replayAt({ id: 'stored' }),
    ])
      expect(await reading.catch((error) => error)).to.be.instanceOf(ReadFailure);
    expect((await replayAt(record)).variant.mode).to.equal('ultra');
  });
});

describe('a write that storage has no room for', () => {
  useEmptyStorage();

  it('keeps the old save until its record is written, and shows the game as finished', async () => {
    const ended = ultra('ended');
    await ended.write();
    const makeRoom = fill('replay:');
    const record = await ended.finish();
    await ultra('next').write();
    expect([await storedRuns(), await raw.keys('record:'), isRecordSafe(record)]).to.eql([
      ['ended', 'next'],
      [],
      false,
    ]);
    expect(await bestTwoLike(record)).to.eql([record]);
    expect((await listSaves()).map(({ id }) => id)).to.eql(['next']);

    makeRoom();
    await retryWrites();
    expect([await storedRuns(), isRecordSafe(record), hasFailedWrites()]).to.eql([
      ['next'],
      true,
      false,
    ]);
  });

  it('does not remove the save that it goes on from, however many follow it', async () => {
    await playing(newSave()).write();
    const game = await resumed();
    const makeRoom = fill('save:');
    for (let lock = 0; lock < 3; lock++) await (turned(game.save, 300), game.write());
    await retryWrites();
    expect(await storedRuns()).to.eql(['first']);
    expect((await savesIn()).map(plain)).to.eql([plain(game.save)]);
    makeRoom();
    await retryWrites();
    expect(await storedRuns()).to.eql(['first']);
    expect((await savesIn()).map(plain)).to.eql([plain(game.save)]);
  });

  it('does not keep a deletion from making room', async () => {
    const old = await ultra('old').finish();
    fill('re');
    await ultra('new').finish();
    await deleteGame(old);
    expect(await raw.keys('re')).to.eql([]);
  });

  it('is in a backup', async () => {
    const makeRoom = fill();
    await ultra('ended').finish();
    await playing(turned(newSave('lines/ultra', 'next'), 700)).write();
    const backup = await exported();
    makeRoom();
    await retryWrites();
    await raw.clear();
    expect(await imported(backup)).to.eql({ added: { records: 1, replays: 1, saves: 1 } });
  });

  it('is left in reserve by a page that goes, and written by the next', async () => {
    const makeRoom = fill();
    const game = playing(turned(newSave(), 700));
    await game.write();
    dispatchEvent(new Event('pagehide'));
    dispatchEvent(new Event('pageshow'));
    const [[key, reserve]] = Object.entries(localStorage);
    makeRoom();
    await retryWrites();
    expect(localStorage).to.have.length(0);

    await raw.clear();
    localStorage.setItem(`${key}-gone`, reserve);
    writeReserves();
    expect((await savesIn()).map(plain)).to.eql([plain(game.save)]);
    expect([await storedRuns(), localStorage.length]).to.eql([['first'], 0]);
  });

  it('is told once if nobody asked for it, every time if the player did, and never on a retry', async () => {
    const makeRoom = fill();
    const timesTold = async (writing) => {
      const before = errors.length;
      for (let i = 0; i < 3; i++) await writing();
      await raw.all();
      return errors.length - before;
    };
    const asked = () => write([dated.change('a', { date: 2 })], { isAsked: true });
    expect(await timesTold(() => dated.put('a', { date: 1 }))).to.equal(1);
    expect(await timesTold(asked)).to.equal(3);
    expect(await timesTold(retryWrites)).to.equal(0);
    makeRoom();
    await retryWrites();
    expect([await dateOf('a'), hasFailedWrites()]).to.eql([2, false]);
  });
});
