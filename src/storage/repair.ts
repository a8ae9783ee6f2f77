import { FormatError, orRefusal } from '../formats/problem.ts';
import type { Entries } from '../formats/stored/backup.ts';
import { kindOfKey } from './backup/kinds.ts';
import { transact } from './database.ts';
import { entriesUnder, read, startingWith } from './entries.ts';
import { INDEX_PREFIX, recordKey } from './records/keys.ts';
import { chunkPrefix, ownerKey, saveKey } from './saves/keys.ts';
import { heldLocks } from './saves/lock.ts';
import { readChunks, runIdOf } from './saves/contents.ts';
import { damagedKeys, quarantine, QUARANTINE_PREFIX } from './unreadable.ts';

const slotOf = (key: string) =>
  key.startsWith(saveKey('')) ? key.slice(saveKey('').length) : null;

/** `entries` has the value under `key`, and the chunks that go with it. */
function isDamaged(key: string, entries: Entries): boolean {
  const kind = kindOfKey(key);
  const result = orRefusal(() => kind?.parse(entries[key], key.slice(kind.prefix.length), entries));
  return result instanceof FormatError && !result.isUnsupported;
}

/** Quarantines the damaged values that this page has come across, if they still are damaged. */
export function quarantineDamaged(): Promise<boolean> {
  const keys = [...damagedKeys];
  return transact('readwrite', async (store) => {
    for (const key of keys) {
      const entries: Entries = { [key]: await read(store, key) };
      const slot = slotOf(key);
      if (slot !== null) {
        for (const [name, chunk] of await readChunks(store, slot)) {
          entries[chunkPrefix(slot) + name] = chunk;
        }
      }
      if (entries[key] === undefined || !isDamaged(key, entries)) continue;
      await quarantine(store, Object.keys(entries));
    }
  });
}

/** By order: the values that went into quarantine together, under the keys that they had. */
async function readQuarantine(store: IDBObjectStore): Promise<Map<string, Entries>> {
  const groups = new Map<string, Entries>();
  for (const [name, value] of await entriesUnder(store, QUARANTINE_PREFIX)) {
    const [order, ...key] = name.split(':');
    groups.set(order, { ...groups.get(order), [key.join(':')]: value });
  }
  return groups;
}

/** A value whose place has been taken since waits in quarantine until the place is free again. */
export async function restoreQuarantined(): Promise<void> {
  const openSlots = await heldLocks();
  await transact('readwrite', async (store) => {
    for (const [order, entries] of await readQuarantine(store)) {
      const key = Object.keys(entries).find(kindOfKey);
      if (!key || isDamaged(key, entries) || (await read(store, key)) !== undefined) continue;
      const slot = slotOf(key);
      if (slot !== null) {
        const isFinished = await read(store, recordKey(String(runIdOf(entries[key]))));
        if (isFinished || openSlots.includes(slot)) continue;
        // A tab that has the slot open without a lock must not write over it.
        store.put(`restored-${order}`, ownerKey(slot));
      }
      if (key.startsWith(recordKey(''))) store.delete(startingWith(INDEX_PREFIX));
      for (const [each, value] of Object.entries(entries)) {
        store.put(value, each);
        store.delete(`${QUARANTINE_PREFIX}${order}:${each}`);
      }
    }
  });
}
