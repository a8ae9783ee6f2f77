import { FormatError, orRefusal } from '../../formats/problem.ts';
import type { Entries } from '../../formats/stored/backup.ts';
import { withBytes } from '../../formats/stored/json.ts';
import { transact } from '../database.ts';
import { entriesUnder } from '../entries.ts';
import { restoreQuarantined } from '../repair.ts';
import { heldLocks } from '../saves/lock.ts';
import { settings } from '../settings.ts';
import { withUnwritten } from '../unwritten.ts';
import { kindOfKey, KINDS, type EntryKind } from './kinds.ts';
import { Merge, type Fork, type ImportChoices, type MergeCounts } from './merge.ts';

/** Years of records take a slow phone far longer than a save does. */
const TIMEOUT_MS = 60_000;
/** Keys that mean nothing on another device. */
const LOCAL_KEY = /^(counter$|persistence$|owner:|parting:|index:|file:|room:)/;

export type KindName = keyof typeof KINDS;
const kinds = Object.entries(KINDS) as [KindName, EntryKind][];

/** A backup whose entries have been checked. */
export interface Backup {
  items: Map<EntryKind, Map<string, unknown>>;
  /** How many entries stay in the file, and why. */
  refused: Record<'damaged' | 'newer', number>;
  /** The modes, presets and options of those entries that this release lacks. */
  unsupportedNames: Set<string>;
}

export interface Plan {
  counts: Map<KindName, MergeCounts>;
  forks: Fork[];
}

/** All that is stored, as it is, whether or not this release can read it. Null if storage failed. */
export async function readEntries(): Promise<Entries | null> {
  let entries: Entries = {};
  const readAll = async (store: IDBObjectStore) => {
    const all = [...withUnwritten('', await entriesUnder(store, ''))];
    entries = Object.fromEntries(all.filter(([key]) => !LOCAL_KEY.test(key)));
  };
  return (await transact('readonly', readAll, TIMEOUT_MS)) ? entries : null;
}

/** Yields the share done after each entry. One that cannot be read takes nothing else with it. */
export function* checkEntries(entries: Entries): Generator<number, Backup> {
  const items = new Map(kinds.map(([, kind]) => [kind, new Map<string, unknown>()]));
  const refused = { damaged: 0, newer: 0 };
  const unsupportedNames = new Set<string>();
  const keys = Object.keys(entries);
  for (const [done, key] of keys.entries()) {
    const kind = kindOfKey(key);
    if (kind) {
      const name = key.slice(kind.prefix.length);
      const item = orRefusal(() => kind.parse(withBytes(entries[key]), name, entries));
      if (item instanceof FormatError) {
        refused[item.isUnsupported ? 'newer' : 'damaged']++;
        if (item.problem.code === 'unsupported') unsupportedNames.add(item.problem.name);
      } else items.get(kind)?.set(name, item);
    } else if (key.startsWith('chunk:')) {
      // Decoded now, a little at a time. If it is damaged, its save is refused.
      entries[key] = orRefusal(() => withBytes(entries[key]));
    } else {
      refused.newer++;
    }
    yield done / keys.length;
  }
  return { items, refused, unsupportedNames };
}

async function mergeIn(
  mode: IDBTransactionMode,
  { items }: Backup,
  choices: ImportChoices,
): Promise<Plan | null> {
  const openSlots = await heldLocks();
  let plan: Plan | null = null;
  const work = async (store: IDBObjectStore) => {
    const merge = new Merge(store, openSlots, choices);
    plan = { counts: new Map(), forks: merge.forks };
    for (const [name, kind] of kinds) {
      const counted = { added: 0, present: 0, outranked: 0 };
      await kind.merge(items.get(kind) ?? new Map<string, unknown>(), merge, counted);
      plan.counts.set(name, counted);
    }
    if (mode === 'readonly') return;
    for (const [key, value] of merge.writes) {
      if (value === undefined) store.delete(key);
      else store.put(value, key as string);
      await merge.yieldToPage();
    }
  };
  return (await transact(mode, work, TIMEOUT_MS)) ? plan : null;
}

/** What an import would do now, with the settings taken and no fork. Null if storage failed. */
export const planImport = (backup: Backup): Promise<Plan | null> =>
  mergeIn('readonly', backup, { takesSettings: true });

/** Plans afresh and writes in one transaction. Null if it failed, and then nothing has changed. */
export async function importBackup(backup: Backup, choices: ImportChoices): Promise<Plan | null> {
  const done = await mergeIn('readwrite', backup, choices);
  if (done?.counts.get('aside')?.added) await restoreQuarantined();
  if (done?.counts.get('settings')?.added) await settings.load();
  return done;
}
