// Each study that is opened or changed in the lab is stored under a name of its own. A page only
// ever writes under names that it has made, so two tabs cannot overwrite each other's work.

import { LAB_MODE } from '../catalogue/catalogue.ts';
import { FormatError, orRefusal } from '../formats/problem.ts';
import { makeWork, parseSharedWork, parseWork } from '../formats/stored/lab-work.ts';
import type { Work } from '../formats/work.ts';
import { query, transact } from './database.ts';
import { datedName, namesUnder, read } from './entries.ts';
import { settings } from './settings.ts';
import { reportUnreadable } from './unreadable.ts';
import { withUnwritten, writeOrRetry } from './unwritten.ts';

export const WORK_PREFIX = 'study:';
/** Earlier releases kept all work under this key. It is read, and never written. */
export const SHARED_WORK_KEY = 'lab:work';
const SHARED = 'shared';

/** Of the studies that were only looked at, so many are kept. Changed ones are kept for good. */
const MOST_UNCHANGED = 30;

/** All that is needed to choose among the stored studies is in their names. */
export interface WorkName {
  /** `DATE.TOKEN.TOPIC.changed` or `….opened`, which sorts by date. */
  name: string;
  date: number;
  /** Its game, or the digest of the game that it reviews. */
  topic: string;
  isChanged: boolean;
}

function parseName(name: string): WorkName {
  const [date, , topic, state] = name.split('.');
  return { name, date: Number(date) || 0, topic, isChanged: state !== 'opened' };
}

/** The latest date seen, so that new work is the latest even if the clock has been put back. */
let latestDate = 0;

export function newWorkName(topic: string, isChanged: boolean): string {
  latestDate = Math.max(Date.now(), latestDate + 1);
  return [datedName(latestDate), topic, isChanged ? 'changed' : 'opened'].join('.');
}

/** By key, the values as this page has read them. */
const lastRead = new Map<string, string>();

async function readAs<T>(key: string, parse: (stored: unknown) => T): Promise<T | undefined> {
  const written = await query((store) => read(store, key));
  const stored = withUnwritten('', [[key, written]]).get(key);
  lastRead.set(key, JSON.stringify(stored));
  const value = stored === undefined ? undefined : orRefusal(() => parse(stored));
  if (!(value instanceof FormatError)) return value;
  reportUnreadable(key, value);
  return undefined;
}

/**
 * The work under `SHARED_WORK_KEY`, by made-up names. Those releases kept its rules in the
 * settings.
 */
async function sharedWork(): Promise<Map<string, Work>> {
  const works = (await readAs(SHARED_WORK_KEY, parseSharedWork)) ?? [];
  return new Map(
    works.map((work, at) => {
      const { game } = work.study;
      const chosen: Partial<typeof settings.value.modes> = settings.value.modes;
      const options = chosen[`${game}/${LAB_MODE}`]?.rules === 1 ? { rules: 1 } : {};
      return [`${at}.${SHARED}.${game}.changed`, { ...work, study: { ...work.study, options } }];
    }),
  );
}

export const isLegacyWork = (name: string): boolean => name.split('.')[1] === SHARED;

/** The latest first. */
export async function listWork(): Promise<WorkName[]> {
  const stored = (await query((store) => namesUnder(store, WORK_PREFIX))) ?? [];
  const own = withUnwritten(
    WORK_PREFIX,
    stored.map((name) => [name, true] as const),
  );
  const names = [...own.keys(), ...(await sharedWork()).keys()].map(parseName);
  names.sort((a, b) => b.date - a.date);
  latestDate = Math.max(latestDate, names.at(0)?.date ?? 0);
  return names;
}

/** Undefined if it has gone or cannot be read. */
export const readWork = async (name: string): Promise<Work | undefined> =>
  isLegacyWork(name) ? (await sharedWork()).get(name) : readAs(WORK_PREFIX + name, parseWork);

async function dropOldUnchanged(store: IDBObjectStore): Promise<void> {
  const unchanged = (await namesUnder(store, WORK_PREFIX)).filter(
    (name) => !parseName(name).isChanged,
  );
  for (const name of unchanged.slice(0, -MOST_UNCHANGED)) store.delete(WORK_PREFIX + name);
}

/** `name` is from `newWorkName`. Tells whether it was stored at the first try. */
export function writeWork(name: string, work: Work): Promise<boolean> {
  const key = WORK_PREFIX + name;
  const value = makeWork(work);
  return writeOrRetry(key, {
    entries: { [key]: value },
    async work(store) {
      store.put(value, key);
      if (!parseName(name).isChanged) await dropOldUnchanged(store);
    },
  });
}

/** Removes work that has gone on under a new name, unless another tab has added to it meanwhile. */
export async function removeRenamedWork(name: string): Promise<void> {
  const key = WORK_PREFIX + name;
  await transact('readwrite', async (store) => {
    const isAsRead = JSON.stringify(await read(store, key)) === lastRead.get(key);
    if (isAsRead || !parseName(name).isChanged) store.delete(key);
  });
}

export function removeWork(name: string): Promise<boolean> {
  const key = WORK_PREFIX + name;
  return writeOrRetry(key, {
    work: (store) => void store.delete(key),
    entries: { [key]: undefined },
    isAsked: true,
  });
}
