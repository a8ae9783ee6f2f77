// A slot is the place of the games in progress of one kind. It usually has one game or none. It has
// more if two tabs or devices played differently, and then all are kept.
import { FormatError, orRefusal } from '../../formats/problem.ts';
import { hasValue } from '../../formats/stored/change.ts';
import { orUnread } from '../errors.ts';
import { holdLock } from '../lock.ts';
import { database } from '../store/database.ts';
import { keysIn, startingWith } from '../store/entries.ts';
import { changeIn, placeOf } from '../store/layout.ts';
import { catchUp, changesAt, heldUnder, readWithHeld } from '../store/reading.ts';
import { reportUnreadable } from '../store/unreadable.ts';
import { parseSave, type StoredSave } from '../../formats/stored/save.ts';
import type { Stored } from '../store/collection.ts';
import { BLOCK_PREFIX, blocksUnder, unpack, type Block } from './blocks.ts';
import { SAVE_PREFIX } from './saves.ts';

/** A save as it was read, with the blocks of its logs. */
export interface FoundSave extends Stored<StoredSave> {
  chains: Block[][];
}

export interface Contents {
  /** The one last played first. */
  saves: FoundSave[];
  /** Why a save could not be read, if one could not. */
  refusal?: FormatError;
  /** Set if storage failed. There may then be other saves than those that this page holds. */
  isUnread: boolean;
}

async function entriesOf(store: IDBObjectStore, slot: string) {
  const [places, blocks] = await Promise.all([
    keysIn(store, startingWith(`${SAVE_PREFIX}${slot}:`)),
    blocksUnder(store, `${BLOCK_PREFIX}${slot}:`),
  ]);
  const changes = await changesAt(
    store,
    places.map((place) => changeIn([place, true]).key),
  );
  return { places, changes, blocks };
}

async function readSlot(slot: string): Promise<Contents> {
  let blocks = new Map<string, unknown>();
  const prefix = `${SAVE_PREFIX}${slot}:`;
  const reading = readWithHeld(prefix, async (store) => {
    const entries = await entriesOf(store, slot);
    ({ blocks } = entries);
    return entries.changes;
  });
  const changes = await orUnread(reading);
  const contents: Contents = { saves: [], isUnread: !changes };
  for (const stored of [...(changes?.values() ?? heldUnder(prefix))].filter(hasValue)) {
    const { change, chains } = unpack(stored, blocks);
    const { key, time } = change;
    const value = orRefusal(() => parseSave(change.value));
    if (value instanceof FormatError) reportUnreadable((contents.refusal = value), key);
    else contents.saves.push({ name: key.slice(SAVE_PREFIX.length), time, value, chains });
  }
  contents.saves.sort((a, b) => b.value.order - a.value.order);
  return contents;
}

/**
 * Removes what no save of the slot needs any more: the blocks of moves that were undone and of games
 * that have ended, and saves that came after a later change. It only makes room, so a failure goes untold.
 */
export async function tidySlot(slot: string): Promise<void> {
  await database.tryTransaction('readwrite', async (store) => {
    const { places, changes, blocks } = await entriesOf(store, slot);
    const inUse = new Set<string>();
    for (const stored of [...changes.values()].filter(hasValue)) {
      const { change, chains } = unpack(stored, blocks);
      // There is no telling what a save that cannot be read needs.
      if (orRefusal(() => parseSave(change.value)) instanceof FormatError) return;
      inUse.add(placeOf(change));
      for (const { key } of chains.flat()) inUse.add(key);
    }
    for (const key of [...places, ...blocks.keys()]) if (!inUse.has(key)) store.delete(key);
  });
}

/** Tells other tabs that this one is playing in a slot, so that they can offer to take over. */
export class Slot {
  #release?: () => void;

  constructor(
    readonly name: string,
    private readonly onTaken: () => void,
  ) {}

  /** Null if another tab has it open. */
  async open(takeOver = false): Promise<Contents | null> {
    this.close();
    const released = new Promise<void>((release) => (this.#release = release));
    if (!(await holdLock(this.name, takeOver, released, this.onTaken))) return null;
    if (takeOver) catchUp();
    return readSlot(this.name);
  }

  close(): void {
    if (this.#release) void tidySlot(this.name);
    this.#release?.();
    this.#release = undefined;
  }
}
