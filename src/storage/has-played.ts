import { promisifyRequest } from 'idb-keyval';
import { query } from './database.ts';
import { startingWith } from './entries.ts';

/** The keys that a finished game, a solved puzzle or any training leaves behind. */
const PREFIXES = ['record:', 'puzzle:', 'training:', 'storm:', 'daily:'];

/** Whether anything has been played on this device. It reads only keys, so it needs no format. */
export async function hasPlayed(): Promise<boolean> {
  const firstKeys = await query((store) =>
    Promise.all(PREFIXES.map((prefix) => promisifyRequest(store.getKey(startingWith(prefix))))),
  );
  return firstKeys?.some(Boolean) ?? false;
}
