import { damaged, FormatError, orRefusal } from '../../formats/problem.ts';
import type { Entries } from '../../formats/stored/backup.ts';
import { parseDiscarded } from '../../formats/stored/discarded.ts';
import { parseSharedWork, parseWork } from '../../formats/stored/lab-work.ts';
import { parseStoredReplay, type LabelledReplay } from '../../formats/stored/replay.ts';
import { makeSettings, parseSettings, type Settings } from '../../formats/stored/settings.ts';
import type { Collection } from '../collection.ts';
import { customGames } from '../custom-games.ts';
import { dailyTries, supersedes } from '../daily.ts';
import { entriesUnder, namesUnder, read } from '../entries.ts';
import { keptStudies, puzzleAttempts, solvedPuzzles } from '../lab-and-puzzles.ts';
import { SHARED_WORK_KEY, WORK_PREFIX } from '../lab-work.ts';
import { recordKey, replayKey } from '../records/keys.ts';
import { discardedKey, saveKey } from '../saves/keys.ts';
import { drillResults, mistakes, storms } from '../training.ts';
import { QUARANTINE_PREFIX } from '../unreadable.ts';
import { mergeRecords, mergeReplays, parseRecordEntry } from './merge-records.ts';
import { mergeDiscarded, mergeSaves, parseSaveEntry } from './merge-saves.ts';
import type { Merger } from './merge.ts';

export interface EntryKind<T = unknown> {
  /** What its keys start with. The rest of a key is the entry's name. */
  prefix: string;
  /** Throws a FormatError if the entry cannot be imported. */
  parse(stored: unknown, name: string, entries: Entries): T;
  merge(...args: Parameters<Merger<T>>): Promise<void>;
}

const kind = <T>(prefix: string, parse: EntryKind<T>['parse'], merge: Merger<T>): EntryKind<T> => ({
  prefix,
  parse,
  merge,
});

/** For entries that never change once they are written. */
const addIfAbsent =
  (prefix: string): Merger<unknown> =>
  async (items, { store, writes }, counted) => {
    const here = new Set(await namesUnder(store, prefix));
    for (const [name, stored] of items) {
      if (!here.has(name)) writes.set(prefix + name, stored);
      counted[here.has(name) ? 'present' : 'added']++;
    }
  };

function parseSettingsEntry(stored: unknown, name: string) {
  // Anything at all would pass for the defaults.
  if (name || !(Object(stored) as { version?: unknown }).version) throw damaged('version');
  return parseSettings(stored);
}

const mergeSettings: Merger<Settings> = async (items, { store, writes, choices }, counted) => {
  const stored = await read(store, 'settings');
  const here = orRefusal(() => parseSettings(stored));
  for (const theirs of items.values()) {
    if (here instanceof FormatError) {
      counted.outranked++;
    } else if (isSame({ ...theirs, seen: here.seen }, here)) {
      counted.present++;
    } else if (choices.takesSettings) {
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

const immutableKind = <T>({ prefix, parse }: Collection<T>) =>
  kind(prefix, asChecked(parse), addIfAbsent(prefix));

/** For work under way. The later state wins, and where there is no telling, this device's own. */
const progressKind = <T>(
  { prefix, parse }: Collection<T>,
  leadsTo: (earlier: T, later: T) => boolean,
) =>
  kind(prefix, asChecked(parse), async (items, { store, writes }, counted) => {
    const judge = (here: unknown, theirs: T) => {
      const ours = orRefusal(() => parse(here));
      if (ours instanceof FormatError) return here === undefined ? 'added' : 'outranked';
      if (leadsTo(theirs, ours)) return 'present';
      return leadsTo(ours, theirs) ? 'added' : 'outranked';
    };
    for (const [name, stored] of items) {
      const verdict = judge(await read(store, prefix + name), parse(stored));
      if (verdict === 'added') writes.set(prefix + name, stored);
      counted[verdict]++;
    }
  });

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

const isEarlierAttempt = (earlier: LabelledReplay, later: LabelledReplay) =>
  isSame(earlier.setup, later.setup) &&
  earlier.logs.every((log, seat) => later.logs[seat].startsWith(log));

/** For what the player has named. Different things of one name are both kept. */
const namedKind = <T>({ prefix, parse, make }: Collection<T>) =>
  kind(prefix, parse, async (items, { store, writes }, counted) => {
    const here = new Map(await entriesUnder(store, prefix));
    const known = new Set(
      [...here.values()].map((stored) => JSON.stringify(orRefusal(() => parse(stored)))),
    );
    for (const [name, item] of items) {
      const isNew = !known.has(JSON.stringify(item));
      let key = name;
      while (here.has(key) || writes.has(prefix + key)) key += '+';
      if (isNew) writes.set(prefix + key, make(item));
      counted[isNew ? 'added' : 'present']++;
    }
  });

/** All that a backup can bring in. They are merged in this order, since some refer to records. */
export const KINDS = {
  records: kind(recordKey(''), parseRecordEntry, mergeRecords),
  replays: kind(replayKey(''), asChecked(parseStoredReplay), mergeReplays),
  discarded: kind(discardedKey(''), parseDiscarded, mergeDiscarded),
  saves: kind(saveKey(''), parseSaveEntry, mergeSaves),
  boards: namedKind(keptStudies),
  customGames: namedKind(customGames),
  lab: kind(WORK_PREFIX, asChecked(parseWork), addIfAbsent(WORK_PREFIX)),
  earlierLab: kind(SHARED_WORK_KEY, asChecked(parseSharedWork), addIfAbsent(SHARED_WORK_KEY)),
  puzzles: immutableKind(solvedPuzzles),
  training: immutableKind(drillResults),
  mistakes: immutableKind(mistakes),
  storms: progressKind(storms, (earlier, later) => earlier.ms <= later.ms),
  daily: progressKind(
    dailyTries,
    (earlier, later) => isSame(earlier, later) || supersedes(later, earlier),
  ),
  attempts: progressKind(puzzleAttempts, isEarlierAttempt),
  aside: kind(QUARANTINE_PREFIX, (stored) => stored, addIfAbsent(QUARANTINE_PREFIX)),
  settings: kind('settings', parseSettingsEntry, mergeSettings),
};

/** Undefined for a chunk, which is read with its save, and for a key that this release lacks. */
export const kindOfKey = (key: string): EntryKind | undefined =>
  (Object.values(KINDS) as EntryKind[]).find(({ prefix }) => key.startsWith(prefix));
