import * as v from 'valibot';
import { makeJson, MAX_FILE_BYTES, parseJsonFile } from './json.ts';
import { storedFormat } from './schema.ts';

const FILE_FORMAT = 'ochimono-backup';

/** Stored values by their keys. Each has a version of its own, and is checked by itself. */
export type Entries = Record<string, unknown>;

const BACKUP = storedFormat(
  v.object({
    entries: v.custom<Entries>((value) => Object(value) === value && !Array.isArray(value)),
  }),
  [],
);

/**
 * Names the group of keys that must go into one file: a save and its chunks, or a record and its
 * replay.
 */
const groupOf = (key: string) =>
  key.replace(/^chunk:([^:]*):.*/, 'save:$1').replace(/^replay:/, 'record:');

const encoder = new TextEncoder();

/** An entry a line, with the lines of each group together. */
function* linesOf(entries: Entries): Generator<void, Iterable<string[]>> {
  const groups = new Map<string, string[]>();
  for (const [key, value] of Object.entries(entries)) {
    try {
      const line = `\n${makeJson(key)}:${makeJson(value ?? null)}`;
      if (!groups.get(groupOf(key))?.push(line)) groups.set(groupOf(key), [line]);
    } catch {
      // Only a damaged value can be beyond JSON, and it must not keep the rest from being saved.
    }
    yield;
  }
  return groups.values();
}

/**
 * Nearly always gives one file. A store that is too large for one to be imported is divided among
 * several, each a backup in itself. It yields after each entry.
 */
export function* makeBackup(entries: Entries, maxBytes = MAX_FILE_BYTES): Generator<void, Blob[]> {
  const start = makeJson({ format: FILE_FORMAT, ...BACKUP.make({ entries: {} }) }).slice(0, -2);
  const end = '\n}}\n';
  const files: string[][] = [];
  let room = 0;
  for (const lines of yield* linesOf(entries)) {
    const text = lines.join();
    const bytes = encoder.encode(text).length + ','.length;
    if (bytes > room) {
      files.push([]);
      room = maxBytes - start.length - end.length;
    }
    files[files.length - 1].push(text);
    room -= bytes;
    yield;
  }
  return (files.length > 0 ? files : [[]]).map(
    (groups) => new Blob([start, groups.join(), end], { type: 'application/json' }),
  );
}

/** The values are as JSON has them: see `withBytes`. */
export const parseBackup = (text: string): Entries =>
  BACKUP.parse(parseJsonFile(FILE_FORMAT, text)).entries;
