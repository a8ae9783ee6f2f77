import { expect } from 'chai';
import { withBytes } from '../../../src/formats/stored/json.ts';
import { slotName } from '../../../src/storage/saves/keys.ts';
import { listSaves } from '../../../src/storage/saves/list.ts';
import { fixture } from '../formats/sample-files.ts';
import { newSave, plain, played, turned } from '../formats/sample-saves.ts';
import {
  errors,
  failTransactions,
  fill,
  onPut,
  openSlot,
  raw,
  replace,
  useEmptyStorage,
  withoutLocks,
} from './harness.ts';

async function expectSaved(slot, save) {
  slot.close();
  const { found } = await openSlot();
  expect(found.state).to.equal('saved');
  expect(plain(found.save)).to.deep.equal(plain(save));
}

async function leaveSave(save = turned(newSave(), 1200), name = 'lines/zen') {
  const { slot } = await openSlot(name);
  await slot.write(save);
  slot.close();
  return save;
}

function watchChunks() {
  const numbers = [];
  onPut((key) => key.startsWith('chunk:') && numbers.push(Number(key.split(':')[2])));
  return numbers;
}

describe('a slot', () => {
  useEmptyStorage();

  it('is named apart for a challenge and a custom board', () => {
    const setup = { game: 'lines', mode: 'zen' };
    expect([
      slotName(setup),
      slotName(setup, { challenge: true }),
      slotName(setup, { board: {} }),
    ]).to.deep.equal(['lines/zen', 'lines/zen/challenge', 'lines/zen/custom']);
  });

  it('gives back the game as it was at the call, without waiting for the write', async () => {
    const { slot, found } = await openSlot();
    expect(found).to.deep.equal({ state: 'empty' });
    const save = played(newSave(), 20);
    void slot.write(save);
    played(save, 20).run.splits.push(99);
    await expectSaved(slot, played(newSave(), 20));
  });

  it('writes only the chunks that changed, even just after resuming', async () => {
    await leaveSave();
    const { slot, found } = await openSlot();
    const written = watchChunks();
    await slot.write(found.save);
    await slot.write(turned(found.save, 400));
    expect(written).to.deep.equal([2, 3]);
    await expectSaved(slot, found.save);
  });

  it('follows a log that was cut and has grown again since', async () => {
    const { slot } = await openSlot();
    const save = turned(newSave(), 2100);
    await slot.write(save);
    save.logs[0].cut({ length: 600, tick: 0 });
    const written = watchChunks();
    await slot.write(turned(save, 500, 'ccw'));
    expect(written).to.deep.equal([1, 2]);
    await expectSaved(slot, save);
  });

  it('starts afresh for another run', async () => {
    await leaveSave();
    const { slot } = await openSlot();
    const next = turned(newSave('lines/zen', 'second'), 600, 'ccw');
    await slot.write(next);
    await expectSaved(slot, next);
  });

  for (const [mishap, cause] of [
    ['storage was full', () => fill('chunk:')],
    ['storage was dead', () => failTransactions(Infinity)],
    ['storage was evicted', () => raw.clear],
  ]) {
    it(`is whole after the next write when ${mishap}`, async () => {
      const { slot } = await openSlot();
      const save = turned(newSave(), 600);
      await slot.write(save);
      const end = cause();
      await slot.write(turned(save, 1000));
      await end();
      await slot.write(turned(save, 1));
      await expectSaved(slot, save);
    });
  }

  it('does not let the retry of a write undo a later one', async () => {
    const { slot } = await openSlot();
    const save = newSave();
    failTransactions(1);
    void slot.write(save);
    void slot.write(turned(save, 5));
    await expectSaved(slot, save);
  });

  it('is empty after a discard, and leaves the challenge beside it alone', async () => {
    await leaveSave();
    await leaveSave(undefined, 'lines/zen/challenge');
    await (await openSlot()).slot.discard();
    expect(await raw.keys('chunk:lines/zen:')).to.deep.equal([]);
    expect((await listSaves()).map(({ slot }) => slot)).to.deep.equal(['lines/zen/challenge']);
    expect((await openSlot('lines/zen/challenge')).found.state).to.equal('saved');
  });

  it('opens its save when storage is full, and saves again once there is room', async () => {
    await leaveSave();
    const makeRoom = fill();
    const { slot, found } = await openSlot();
    makeRoom();
    await slot.write(turned(found.save, 1));
    await expectSaved(slot, found.save);
  });

  it('never overwrites a save that it could not read', async () => {
    const save = await leaveSave();
    const mend = failTransactions(Infinity);
    const { slot, found } = await openSlot();
    expect(found).to.deep.equal({ state: 'empty' });
    mend();
    const other = newSave('lines/zen', 'other');
    await slot.write(other);
    await slot.finish(other);
    expect(await raw.keys('replay:')).to.eql(['replay:other']);
    await expectSaved(slot, save);
  });

  it('sets a damaged save aside with its chunks, and is then free', async () => {
    await leaveSave();
    await raw.set('chunk:lines/zen:000001', 'scribble');
    const before = await raw.all();
    const { slot, found } = await openSlot();
    expect(found).to.deep.equal({ state: 'damaged', problem: { code: 'damaged', where: 'log.1' } });
    expect(errors).to.include('damaged');
    const aside = await raw.keys('aside:');
    expect(aside).to.have.length(4);
    for (const key of aside) {
      expect(await raw.get(key)).to.deep.equal(before[key.replace(/^aside:\d+:/, '')]);
    }
    await slot.write(newSave());
    await expectSaved(slot, newSave());
  });

  it('leaves the save of a newer version untouched', async () => {
    await leaveSave();
    await raw.patch('save:lines/zen', { version: 99 });
    const before = await raw.all();
    const { slot, found } = await openSlot();
    expect(found).to.deep.equal({ state: 'unsupported', problem: { code: 'newerVersion' } });
    await slot.write(newSave());
    await slot.discard();
    expect(await raw.all()).to.deep.equal(before);
    await slot.finish(newSave('lines/zen', 'other'));
    expect(await listSaves()).to.deep.equal([]);
    expect(await raw.all()).to.deep.include({ ...before, counter: before.counter + 1 });
    expect(errors).to.include('unsupported');
  });

  it('is listed in the order of writing, without its damaged neighbour', async () => {
    for (const name of ['lines/zen', 'chains/zen', 'lines/dig', 'lines/zen']) {
      await leaveSave(newSave(name), name);
    }
    await raw.patch('save:lines/dig', { game: 5 });
    expect((await listSaves()).map(({ slot }) => slot)).to.deep.equal(['lines/zen', 'chains/zen']);
    expect((await raw.get('save:lines/dig')).game).to.equal(5);
  });
});

describe('a page that goes away before its write is answered', () => {
  useEmptyStorage();

  async function writeAndVanish(slot, save) {
    dispatchEvent(new Event('pagehide'));
    const revive = replace(IDBObjectStore.prototype, 'get', () => {
      throw new DOMException('', 'InvalidStateError');
    });
    await slot.write(save);
    revive();
    dispatchEvent(new Event('pageshow'));
    expect(await raw.keys('parting:')).to.have.length(1);
  }

  it('still hands on its last moves', async () => {
    const { slot } = await openSlot();
    const save = turned(newSave(), 600);
    await slot.write(save);
    await writeAndVanish(slot, turned(save, 600));
    await expectSaved(slot, save);
    expect(await raw.keys('parting:')).to.deep.equal([]);
  });

  it('leaves only the chunks that storage lacks', async () => {
    await leaveSave(turned(newSave(), 5000));
    const { slot, found } = await openSlot();
    await slot.write(turned(found.save, 1000));
    await writeAndVanish(slot, turned(found.save, 1));
    const [key] = await raw.keys('parting:');
    expect((await raw.get(key)).chunks).to.have.length(1);
    await expectSaved(slot, found.save);
  });

  it('hands on a log that was cut by a write that failed', async () => {
    const { slot } = await openSlot();
    const save = turned(newSave(), 2100);
    await slot.write(save);
    save.logs[0].cut({ length: 600, tick: 0 });
    const makeRoom = fill('chunk:');
    await slot.write(turned(save, 1500, 'ccw'));
    makeRoom();
    await writeAndVanish(slot, turned(save, 1));
    await expectSaved(slot, save);
  });

  it('hands on the last moves of a page of version 1', async () => {
    const entries = withBytes(JSON.parse(await fixture('save-lines.json')));
    const [head, first, second] = Object.values(entries);
    await raw.set('chunk:lines/marathon:000000', first);
    await raw.set('owner:lines/marathon', 'old');
    await raw.set('parting:lines/marathon:old', { head, kept: 1, chunks: [second] });
    const { save } = (await openSlot('lines/marathon')).found;
    expect([...save.logs[0].bytes()]).to.eql([...first, ...second]);
  });

  it('does not undo what it saved later, if it lived after all', async () => {
    const { slot } = await openSlot();
    const save = newSave();
    await writeAndVanish(slot, save);
    await slot.write(turned(save, 5));
    await expectSaved(slot, save);
  });

  it('does not overwrite the tab that took over', async () => {
    withoutLocks();
    const stale = await openSlot();
    const { slot } = await openSlot();
    const save = turned(newSave(), 5);
    await slot.write(save);
    await writeAndVanish(stale.slot, newSave());
    await expectSaved(slot, save);
  });

  it('does not bring back the game that it finished', async () => {
    const { slot } = await openSlot();
    await slot.finish(newSave());
    await writeAndVanish(slot, newSave());
    expect(await slot.open()).to.deep.equal({ state: 'empty' });
  });
});

describe('two tabs on one slot', () => {
  useEmptyStorage();

  it('find it busy until one takes over, and the other then stops', async () => {
    const first = await openSlot();
    const save = turned(newSave(), 5);
    await first.slot.write(save);
    const second = await openSlot();
    expect(second.found).to.deep.equal({ state: 'busy' });
    await second.slot.discard();
    expect((await second.slot.open(true)).state).to.equal('saved');
    await first.taken;
    await first.slot.write(newSave());
    await first.slot.finish(newSave());
    expect(await raw.keys('record:')).to.eql([]);
    expect([first.timesTaken, second.timesTaken]).to.deep.equal([1, 0]);
    await expectSaved(second.slot, save);
  });

  it('can take it back', async () => {
    const first = await openSlot();
    const second = await openSlot('lines/zen', true);
    await first.slot.open(true);
    await second.taken;
    await first.slot.write(newSave());
    await expectSaved(first.slot, newSave());
  });

  it('do not find it busy after a slot was closed while opening', async () => {
    const { slot } = await openSlot();
    void slot.open();
    slot.close();
    expect((await openSlot()).found).to.deep.equal({ state: 'empty' });
  });

  it('are kept apart by the token where there are no locks', async () => {
    withoutLocks();
    const first = await openSlot();
    const second = await openSlot();
    const save = turned(newSave(), 5);
    await second.slot.write(save);
    await Promise.all([first.slot.write(newSave()), first.slot.discard()]);
    expect(await first.taken).to.equal(1);
    await expectSaved(second.slot, save);
  });

  it('cannot bring back a finished game', async () => {
    withoutLocks();
    const stale = await openSlot();
    await stale.slot.write(newSave());
    const { slot, found } = await openSlot();
    await slot.finish(found.save);
    await slot.write(found.save);
    await stale.slot.finish(played(newSave(), 50));
    await stale.slot.write(newSave());
    expect(await listSaves()).to.deep.equal([]);
    expect((await raw.get('record:first')).pieces).to.equal(0);
  });
});
