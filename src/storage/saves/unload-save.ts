import { FormatError, orRefusal } from '../../formats/problem.ts';
import { chunkName, parseSave } from '../../formats/stored/save.ts';
import { transact } from '../database.ts';
import { read, takeOrder } from '../entries.ts';
import { recordKey } from '../records/keys.ts';
import { putChunks, type Chunks } from './chunks.ts';
import { saveKey, unloadSaveKey } from './keys.ts';
import { readChunks } from './contents.ts';

/*
 * A page that is being unloaded hears no answers, so it cannot check its token before it writes.
 * It leaves an unload save under that token instead, and whoever opens the slot next checks it.
 */

// On a reload Chromium sends `pagehide` while the document still counts as visible.
let hasLeft = false;
addEventListener('pagehide', () => (hasLeft = true), { capture: true });
addEventListener('pageshow', () => (hasLeft = false));

export const mayBeLeaving = (): boolean => hasLeft || document.hidden;

/** `chunks` are only those that the slot may lack. */
export function putUnloadSave(
  key: string,
  head: object,
  chunks: Chunks,
  isLatest: () => boolean,
): void {
  void transact('readwrite', (store) => {
    // A retry can come after a later save, which it would undo.
    if (!isLatest()) return;
    store.put({ head, chunks: [...chunks] }, key);
    store.transaction.commit();
  });
}

/** Version 1 left out the first `kept` chunks, and listed the others without their names. */
function namedChunks(chunks: unknown[], kept: unknown): (readonly [string, unknown])[] {
  if (typeof kept === 'number') return chunks.map((chunk, at) => [chunkName(0, kept + at), chunk]);
  return chunks.filter((entry): entry is [string, unknown] => Array.isArray(entry));
}

/** The unload save of the slot's owner, unless it is damaged or its game is over. */
export async function readUnloadSave(store: IDBObjectStore, slot: string, owner: unknown) {
  const key = unloadSaveKey(slot, String(owner));
  const { head, chunks: listed, kept } = Object(await read(store, key)) as Record<string, unknown>;
  if (!Array.isArray(listed)) return null;
  const stored = await readChunks(store, slot);
  const chunks = new Map([...stored, ...namedChunks(listed, kept)]);
  const save = orRefusal(() => parseSave(head, (name) => chunks.get(name)));
  if (save instanceof FormatError) return save.isUnsupported ? save : null;
  if (await read(store, recordKey(save.run.id))) return null;
  return { save, head: head as object, chunks, stored };
}

/**
 * Makes the unload save the slot's save. If it is unsupported it stays, and the error is returned.
 */
export async function adoptUnloadSave(
  store: IDBObjectStore,
  slot: string,
  owner: unknown,
): Promise<FormatError | null> {
  const found = await readUnloadSave(store, slot, owner);
  if (!found || found instanceof FormatError) return found;
  const order = await takeOrder(store);
  store.put({ ...found.head, order }, saveKey(slot));
  putChunks(store, slot, found.chunks, found.stored);
  return null;
}
