import { damaged, FormatError, orRefusal } from '../../formats/problem.ts';
import type { Entries } from '../../formats/stored/backup.ts';
import { withBytes } from '../../formats/stored/json.ts';
import { makeKeptStudy, type KeptStudy } from '../../formats/stored/lab-work.ts';
import { parseRecord } from '../../formats/stored/record.ts';
import { parseStoredReplay } from '../../formats/stored/replay.ts';
import { parseSaveSummary } from '../../formats/stored/save-summary.ts';
import { parseSave } from '../../formats/stored/save.ts';
import { makeSettings, parseSettings, type Settings } from '../../formats/stored/settings.ts';
import type { Collection } from '../collection.ts';
import { entriesUnder, namesUnder, read } from '../entries.ts';
import { keptStudies, labWork, puzzleAttempts, solvedPuzzles } from '../lab-and-puzzles.ts';
import { recordKey, replayKey } from '../records.ts';
import type { Chunks } from '../saves/chunks.ts';
import { chunkPrefix, ownerKey, saveKey, slotName, unloadSaveKey } from '../saves/keys.ts';
import { runIdOf } from '../saves/saves.ts';
import { QUARANTINE_PREFIX } from '../unreadable.ts';
import { mergeRecords } from './merge-records.ts';
import type { Merge, Merger } from './merge.ts';

export interface Kind<T = unknown> {
  /** What its keys start with. The rest of a key is the entry's name. */
  prefix: string;
  /** Throws a FormatError if the entry cannot be imported. */
  parse(stored: unknown, name: string, entries: Entries): T;
  merge(...args: Parameters<Merger<T>>): Promise<void>;
}

const kind = <T>(prefix: string, parse: Kind<T>['parse'], merge: Merger<T>): Kind<T> => ({
  prefix,
  parse,
  merge,
});

/** For entries that never change once they are written. */
const addIfAbsent =
  (
    prefix: string,
    nameHere?: (name: string, merge: Merge) => string | undefined,
  ): Merger<unknown> =>
  async (items, merge, counted) => {
    const here = new Set(await namesUnder(merge.store, prefix));
    for (const [name, stored] of items) {
      const target = nameHere?.(name, merge) ?? name;
      if (!here.has(target)) merge.writes.set(prefix + target, stored);
      counted[here.has(target) ? 'present' : 'added']++;
    }
  };

function parseRecordEntry(stored: unknown, id: string) {
  const record = parseRecord(stored);
  if (record.id !== id) throw damaged('id');
  return { record, stored: stored as object };
}

/** A save goes in as it was stored, so that its head and its chunks stay of one version. */
interface SaveEntry {
  id: string;
  order: number;
  head: object;
  chunks: Chunks;
}

function parseSaveEntry(head: unknown, slot: string, entries: Entries): SaveEntry {
  const chunks = new Map<string, unknown>();
  const { run } = parseSave(head, (name) => {
    chunks.set(name, withBytes(entries[chunkPrefix(slot) + name]));
    return chunks.get(name);
  });
  const summary = parseSaveSummary(head);
  if (slot !== slotName(summary.variant, summary)) throw damaged('variant');
  return { id: run.id, order: summary.order, head: head as object, chunks };
}

const mergeSaves: Merger<SaveEntry> = async (saves, merge, counted) => {
  const { store, writes, recordIds, openSlots } = merge;
  const oldestFirst = [...saves].sort(([, a], [, b]) => a.order - b.order);
  for (const [order, [slot, { id, head, chunks }]] of oldestFirst.entries()) {
    const here = await read(store, saveKey(slot));
    const isFinished = recordIds.has(id) || (await read(store, recordKey(id))) !== undefined;
    const unloadSave = await read(
      store,
      unloadSaveKey(slot, String(await read(store, ownerKey(slot)))),
    );
    if (isFinished || runIdOf(here) === id) {
      counted.present++;
    } else if (here !== undefined || unloadSave !== undefined || openSlots.includes(slot)) {
      counted.outranked++;
    } else {
      counted.added++;
      // So low an order puts it behind every game that was played on this device.
      writes.set(saveKey(slot), { ...head, order });
      for (const [name, chunk] of chunks) writes.set(chunkPrefix(slot) + name, chunk);
      // A tab that has the slot open without a lock must not write over it.
      writes.set(ownerKey(slot), `import-${id}`);
    }
  }
};

function parseSettingsEntry(stored: unknown, name: string) {
  // Anything at all would pass for the defaults.
  if (name || !(Object(stored) as { version?: unknown }).version) throw damaged('version');
  return parseSettings(stored);
}

const mergeSettings: Merger<Settings> = async (
  items,
  { store, writes, takesSettings },
  counted,
) => {
  const stored = await read(store, 'settings');
  const here = orRefusal(() => parseSettings(stored));
  for (const theirs of items.values()) {
    if (here instanceof FormatError) {
      counted.outranked++;
    } else if (JSON.stringify({ ...theirs, seen: here.seen }) === JSON.stringify(here)) {
      counted.present++;
    } else if (takesSettings) {
      counted.added++;
      const seen = [...new Set([...here.seen, ...theirs.seen])];
      writes.set('settings', makeSettings({ ...theirs, seen }));
    }
  }
};

/** For entries that go in as they are, once they have been read without fault. */
const asChecked = (parse: (stored: unknown) => unknown) => (stored: unknown) => {
  parse(stored);
  return stored;
};

/** For work under way, where this device's own is the one that counts. */
const ownFirst = ({ prefix, parse }: Pick<Collection<unknown>, 'prefix' | 'parse'>) =>
  kind(prefix, asChecked(parse), async (items, { store, writes }, counted) => {
    for (const [name, theirs] of items) {
      const here = await read(store, prefix + name);
      if (here === undefined) writes.set(prefix + name, theirs);
      const isSame = JSON.stringify(here) === JSON.stringify(theirs);
      counted[here === undefined ? 'added' : isSame ? 'present' : 'outranked']++;
    }
  });

/** Different boards of one name are both kept. */
const mergeBoards: Merger<KeptStudy> = async (boards, { store, writes }, counted) => {
  const { prefix, parse } = keptStudies;
  const here = new Map(await entriesUnder(store, prefix));
  const known = new Set(
    [...here.values()].map((stored) => JSON.stringify(orRefusal(() => parse(stored)))),
  );
  for (const [name, board] of boards) {
    const isNew = !known.has(JSON.stringify(board));
    let key = name;
    while (here.has(key) || writes.has(prefix + key)) key += '+';
    if (isNew) writes.set(prefix + key, makeKeptStudy(board));
    counted[isNew ? 'added' : 'present']++;
  }
};

/** All that a backup can bring in. They are merged in this order, since some refer to records. */
export const KINDS = {
  records: kind(recordKey(''), parseRecordEntry, mergeRecords),
  replays: kind(
    replayKey(''),
    asChecked(parseStoredReplay),
    addIfAbsent(replayKey(''), (id, { recordIds }) => recordIds.get(id)),
  ),
  saves: kind(saveKey(''), parseSaveEntry, mergeSaves),
  boards: kind(keptStudies.prefix, keptStudies.parse, mergeBoards),
  lab: ownFirst(labWork),
  puzzles: kind(
    solvedPuzzles.prefix,
    asChecked(solvedPuzzles.parse),
    addIfAbsent(solvedPuzzles.prefix),
  ),
  attempts: ownFirst(puzzleAttempts),
  aside: kind(QUARANTINE_PREFIX, (stored) => stored, addIfAbsent(QUARANTINE_PREFIX)),
  settings: kind('settings', parseSettingsEntry, mergeSettings),
};

/** Undefined for a chunk, which is read with its save, and for a key that this release lacks. */
export const kindOfKey = (key: string): Kind | undefined =>
  (Object.values(KINDS) as Kind[]).find(({ prefix }) => key.startsWith(prefix));
