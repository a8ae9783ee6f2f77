import * as v from 'valibot';
import { checked } from './schema.ts';

/**
 * The one thing that is ever stored, backed up or merged: what a key holds from some time on. Its
 * key and its time together are its id.
 */
export interface Change {
  key: string;
  /** A logical time. Times are compared as text, and no two changes to one key share one. */
  time: string;
  /** Unset if the key holds nothing any more. */
  value?: unknown;
  /** Where a value that was played or worked on went on. Without this, it was deleted. */
  next?: string;
}

/** The latest change to each key. */
export type Changes = Map<string, Change>;

/** The only rule of merging: the later change wins. So neither order nor repeats can matter. */
export function merge(into: Changes, changes: Iterable<Change>): Changes {
  for (const change of changes) {
    if (change.time > (into.get(change.key)?.time ?? '')) into.set(change.key, change);
  }
  return into;
}

export const hasValue = (change?: Change): boolean => change?.value !== undefined;

/** Follows `next` to a value or to a deletion. Undefined if it leads to neither. */
export function endOf(changes: Changes, key: string): Change | undefined {
  let change = changes.get(key);
  for (let steps = 0; change?.next && steps < changes.size; steps++) {
    change = changes.get(change.next);
  }
  return change?.next ? undefined : change;
}

/** The store puts a space between a key and its time, so neither may hold one. */
const KeySchema = v.pipe(v.string(), v.regex(/^[a-z]+:[!-~]{1,300}$/));

const ChangeSchema = v.strictObject({
  key: KeySchema,
  time: v.pipe(v.string(), v.regex(/^\d{14}-[!-~]+$/)),
  value: v.optional(v.unknown()),
  next: v.optional(KeySchema),
});

/** The value is left for the reader of its own format. */
export const parseChange = (stored: unknown): Change => checked(ChangeSchema, stored);
