import { FormatError, orRefusal, type Problem } from '../../formats/problem.ts';
import { parseSave, type Save } from '../../formats/stored/save.ts';
import { entriesUnder, read, startingWith } from '../entries.ts';
import { quarantine, reportUnreadable } from '../unreadable.ts';
import type { Chunks } from './chunks.ts';
import { chunkPrefix, saveKey } from './keys.ts';

export type Contents =
  | { state: 'empty' }
  /** Storage gave no answer, so there may well be a save. */
  | { state: 'unread' }
  | { state: 'saved'; save: Save }
  | { state: 'damaged' | 'unsupported'; problem: Problem };

export const readChunks = async (store: IDBObjectStore, slot: string): Promise<Chunks> =>
  new Map(await entriesUnder(store, chunkPrefix(slot)));

/** Reads the save of a slot that is about to be played in. A damaged one is moved to quarantine. */
export async function takeSave(
  store: IDBObjectStore,
  slot: string,
  chunks: Chunks,
): Promise<Contents> {
  const head = await read(store, saveKey(slot));
  if (head === undefined) return { state: 'empty' };
  const save = orRefusal(() => parseSave(head, (name) => chunks.get(name)));
  if (!(save instanceof FormatError)) return { state: 'saved', save };
  const state = reportUnreadable(saveKey(slot), save);
  if (state === 'damaged') {
    const chunkKeys = [...chunks.keys()].map((name) => chunkPrefix(slot) + name);
    await quarantine(store, [saveKey(slot), ...chunkKeys]);
  }
  return { state, problem: save.problem };
}

export function removeChunks(store: IDBObjectStore, slot: string): void {
  store.delete(startingWith(chunkPrefix(slot)));
}

export function removeSave(store: IDBObjectStore, slot: string): void {
  store.delete(saveKey(slot));
  removeChunks(store, slot);
}

/** The game's id in a save's head that has not been checked. */
export const runIdOf = (head: unknown): unknown =>
  (Object(head) as { run?: { id?: unknown } | null }).run?.id;
