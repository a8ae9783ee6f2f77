import { FormatError, orRefusal } from '../../formats/problem.ts';
import {
  makeSaveHead,
  parseSave,
  parseSaveHead,
  type SaveHead,
} from '../../formats/stored/save.ts';
import { chunkPrefix, putChunks, type Chunks } from './chunks.ts';
import { transact } from '../database.ts';
import { entriesUnder, nextOrder, read } from '../entries.ts';
import { recordKey } from '../records.ts';
import { saveKey } from './saves.ts';

/*
 * A page that is being unloaded hears no answers, so it cannot check its token before it writes.
 * It leaves a unload save under that token instead, and whoever opens the slot next checks it.
 */

// On a reload Chromium sends `pagehide` while the document still counts as visible.
let hasLeft = false;
addEventListener('pagehide', () => (hasLeft = true), { capture: true });
addEventListener('pageshow', () => (hasLeft = false));

export const mayBeLeaving = (): boolean => hasLeft || document.hidden;

export const unloadSaveKey = (slot: string, token: string) => `parting:${slot}:${token}`;

/** The first `kept` chunks are in the slot already, and are left out of the copy. */
export function putUnloadSave(
  key: string,
  head: Omit<SaveHead, 'order'>,
  chunks: Chunks,
  kept: number,
  isLatest: () => boolean,
): void {
  void transact('readwrite', (store) => {
    // A retry can come after a later save, which it would undo.
    if (!isLatest()) return;
    store.put({ head: makeSaveHead({ ...head, order: 0 }), kept, chunks: chunks.slice(kept) }, key);
    store.transaction.commit();
  });
}

/** Makes the unload save of the slot's owner its save, if there is a sound one. */
export async function adoptUnloadSave(store: IDBObjectStore, slot: string, owner: unknown) {
  const unloadSave = await read(store, unloadSaveKey(slot, String(owner)));
  const {
    head,
    kept,
    chunks: rest,
  } = Object(unloadSave) as { head?: object; kept?: unknown; chunks?: unknown };
  if (!Array.isArray(rest)) return;
  const stored = (await entriesUnder(store, chunkPrefix(slot))).map(([, chunk]) => chunk);
  const chunks = stored.slice(0, Number(kept)).concat(rest);
  const save = orRefusal(() => parseSave(parseSaveHead(head), chunks));
  if (save instanceof FormatError || (await read(store, recordKey(save.run.id)))) return;
  store.put({ ...head, order: nextOrder(store, await read(store, 'counter')) }, saveKey(slot));
  putChunks(store, slot, chunks as Chunks, null);
}
