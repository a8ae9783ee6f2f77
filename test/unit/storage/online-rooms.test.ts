import { expect } from 'chai';
import { roomOfHost } from '../../../src/online/new-room.ts';
import { roomToRejoin } from '../../../src/storage/rooms/list.ts';
import { hasRoom, RoomStore } from '../../../src/storage/rooms/room-store.ts';
import { released, replace, useEmptyStorage } from './harness.ts';

const HOUR_MS = 3_600_000;
const RELAY = 'ws://127.0.0.1/mqtt';
const ROOM = roomOfHost(
  { relay: RELAY, shared: { site: 'http://127.0.0.1/', relay: RELAY } },
  { games: ['lines', 'chains'], options: {} },
);

describe('a stored room', () => {
  useEmptyStorage();
  let page;
  beforeEach(() => (page = Promise.withResolvers()));
  afterEach(() => page.resolve());

  async function open(name, takeOver = false) {
    const store = new RoomStore(name, () => undefined);
    return { store, found: await store.open(takeOver, page.promise) };
  }

  async function plant(name, phase, hoursAgo) {
    await (await open(name)).store.write({ ...ROOM, phase });
    await released.patch((await released.keys(`room:${name}:`))[0], {
      date: Date.now() - hoursAgo * HOUR_MS,
    });
  }

  it('is one tab’s until another takes it over, with all that was written', async () => {
    const first = await open('a-0');
    expect(first.found).to.equal(null);
    await first.store.write(ROOM);
    expect((await open('a-0')).found).to.equal('busy');
    expect((await open('a-0', true)).found).to.deep.include(ROOM);
    await first.store.write({ ...ROOM, rivalName: 'stale' });
    expect(first.store.isTaken).to.equal(true);
    expect((await open('a-0', true)).found.rivalName).to.equal('');
  });

  it('tells the earlier tab that it is taken, where there are no locks', async () => {
    replace(Navigator.prototype, 'locks', undefined);
    const { store } = await open('a-0');
    await store.write(ROOM);
    expect(store.isTaken).to.equal(false);
    await open('a-0');
    await store.write(ROOM);
    expect(store.isTaken).to.equal(true);
  });

  it('is offered for an hour, or for a day and first if its match is unfinished', async () => {
    const offered = async () => (await roomToRejoin())?.name;
    await plant('closed', 'closed', 0);
    await plant('idle', 'room', 2);
    await plant('abandoned', 'match', 25);
    expect(await offered()).to.equal(undefined);
    await plant('recent', 'room', 0.5);
    expect(await offered()).to.equal('recent');
    await plant('unfinished', 'match', 5);
    expect(await offered()).to.equal('unfinished');
  });

  it('is dropped thirty days after its last use', async () => {
    await plant('old', 'match', 31 * 24);
    await plant('younger', 'match', 29 * 24);
    await open('new');
    expect([await hasRoom('old'), await hasRoom('younger')]).to.deep.equal([false, true]);
  });
});
