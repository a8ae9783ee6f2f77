import * as v from 'valibot';
import { FormatError } from '../problem.ts';
import { hasValue, type Change } from './change.ts';
import { makeJson, MAX_FILE_BYTES, parseJsonFile } from './json.ts';
import { checked, versionOf } from './schema.ts';

const FILE_FORMAT = 'ochimono-backup';
const VERSION = 2;

/** The store of an earlier release: its values by their keys. */
export type Entries = Record<string, unknown>;

/** Each change or entry is left to be checked by itself. Bytes are as JSON has them: see `withBytes`. */
export type BackupFile = { changes: unknown[] } | { entries: Entries };

const VERSIONS = [
  v.object({
    entries: v.custom<Entries>((value) => Object(value) === value && !Array.isArray(value)),
  }),
  v.object({ changes: v.array(v.unknown()) }),
];

export function parseBackup(text: string): BackupFile {
  const file = parseJsonFile(FILE_FORMAT, text);
  const schema = VERSIONS.at(versionOf(file) - 1);
  if (!schema) throw new FormatError({ code: 'newerVersion' });
  return checked<BackupFile>(schema, file);
}

const encoder = new TextEncoder();

/** A change's line in a backup, and the bytes that it takes there. */
export function lineOf(change: Change): { text: string; bytes: number } | undefined {
  try {
    const text = `\n${makeJson(change)}`;
    return { text, bytes: encoder.encode(text).length + ','.length };
  } catch {
    // Only a damaged value can be beyond JSON, and it must not keep the rest from being saved.
    return undefined;
  }
}

/**
 * Nearly always gives one file. A store that is too large for one to be imported is divided among
 * several, each a backup in itself. It yields after each change.
 */
export function* makeBackup(changes: Change[], maxBytes = MAX_FILE_BYTES): Generator<void, Blob[]> {
  const start = makeJson({ format: FILE_FORMAT, version: VERSION, changes: [] }).slice(0, -2);
  const end = '\n]}\n';
  const files: string[][] = [[]];
  let used = start.length + end.length;
  // What has been replaced comes last, after whatever has replaced it.
  for (const change of changes.toSorted((a, b) => Number(hasValue(b)) - Number(hasValue(a)))) {
    const line = lineOf(change);
    if (!line) continue;
    if (used + line.bytes > maxBytes && files[files.length - 1].length > 0) {
      files.push([]);
      used = start.length + end.length;
    }
    files[files.length - 1].push(line.text);
    used += line.bytes;
    yield;
  }
  return files.map((lines) => new Blob([start, lines.join(), end], { type: 'application/json' }));
}
