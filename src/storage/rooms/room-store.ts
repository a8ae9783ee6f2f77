import { promisifyRequest } from 'idb-keyval';
import { makeRoom, parseRoom, type SavedRoom } from '../../formats/stored/room.ts';
import { orUnread } from '../errors.ts';
import { holdLock } from '../lock.ts';
import { releasedDatabase } from '../store/database.ts';
import { entriesUnder, keysIn, startingWith } from '../store/entries.ts';
import { ROOM_PREFIX, roomsIn } from './list.ts';

const KEPT_MS = 30 * 24 * 3_600_000;

export const roomName = (id: string, seat: number): string => `${id}-${seat}`;

const prefixOf = (name: string) => `${ROOM_PREFIX}${name}:`;

export async function hasRoom(name: string): Promise<boolean> {
  const reading = releasedDatabase.query((store) => keysIn(store, startingWith(prefixOf(name))));
  return Boolean((await orUnread(reading))?.length);
}

/**
 * One seat of one room, in storage. Each time that the room is opened, it is stored under a new key
 * with a higher number, and only the highest counts. A tab that has been taken over thus writes to
 * a key that nobody reads. So a write needs no check of ownership, which a page that is closing
 * could not wait for.
 */
export class RoomStore {
  /** How many times the room has been opened. */
  opening = 1;
  /** Whether another tab has the seat now. */
  isTaken = false;

  #latest?: object;

  constructor(
    readonly name: string,
    private readonly onTaken: () => void,
  ) {}

  /**
   * Holds the seat until `released`, and gives the room if it is stored. `busy` means that another tab
   * has it. Throws a FormatError if it cannot be read.
   */
  async open(takeOver: boolean, released: Promise<unknown>): Promise<SavedRoom | null | 'busy'> {
    if (!(await holdLock(ROOM_PREFIX + this.name, takeOver, released, () => this.#lose())))
      return 'busy';
    let stored: unknown;
    await releasedDatabase.transact('readwrite', async (store) => {
      const openings = await entriesUnder(store, prefixOf(this.name));
      const [key = '', latest] = openings.at(-1) ?? [];
      this.opening = Number(key.slice(prefixOf(this.name).length)) + 1;
      stored = latest;
      for (const [each] of openings) store.delete(each);
      if (stored !== undefined) store.put(stored, this.#key);
      for (const { name, key, date } of await roomsIn(store)) {
        if (name !== this.name && Date.now() - date > KEPT_MS) store.delete(key);
      }
    });
    return stored === undefined ? null : parseRoom(stored);
  }

  /** `room` is copied at once. Tells whether it was written. */
  write(room: SavedRoom): Promise<boolean> {
    this.#latest = makeRoom(room, Date.now());
    return releasedDatabase.transact('readwrite', async (store) => {
      // The latest, since a write that is tried again may come after one that was asked for later.
      store.put(this.#latest, this.#key);
      const later = store.count(IDBKeyRange.bound(this.#key, `${prefixOf(this.name)}\uffff`, true));
      store.transaction.commit();
      // Plain http has no locks, so there this is how a tab finds that it has been taken over.
      if ((await promisifyRequest(later)) > 0) this.#lose();
    });
  }

  get #key(): string {
    return prefixOf(this.name) + String(this.opening).padStart(6, '0');
  }

  #lose(): void {
    if (this.isTaken) return;
    this.isTaken = true;
    queueMicrotask(this.onTaken);
  }
}
