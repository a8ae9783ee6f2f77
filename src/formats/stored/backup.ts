import * as v from 'valibot';
import { makeJson, parseJsonFile } from './json.ts';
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

/** Writes an entry a line, yielding after each. */
export function* makeBackup(entries: Entries): Generator<void, Blob> {
  const lines: string[] = [];
  for (const [key, value] of Object.entries(entries)) {
    try {
      lines.push(`\n${makeJson(key)}:${makeJson(value ?? null)}`);
    } catch {
      // Only a damaged value can be beyond JSON, and it must not keep the rest from being saved.
    }
    yield;
  }
  const empty = makeJson({ format: FILE_FORMAT, ...BACKUP.make({ entries: {} }) });
  return new Blob([empty.slice(0, -2), lines.join(), '\n}}\n'], { type: 'application/json' });
}

/** The values are as JSON has them: see `withBytes`. */
export const parseBackup = (text: string): Entries =>
  BACKUP.parse(parseJsonFile(FILE_FORMAT, text)).entries;
