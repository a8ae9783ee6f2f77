import type { Log } from '../../engine/history/log.ts';
import { CHUNK_BYTES, chunkName } from '../../formats/stored/save.ts';
import { chunkPrefix } from './keys.ts';

/** The pieces of a save's logs, by the names that they are stored under. */
export type Chunks = ReadonlyMap<string, unknown>;

/** Follows growing logs, and copies only their new ends. */
export class ChunkedLogs {
  /** A log's full chunks stay as they are until the log is cut. */
  readonly #copies = new WeakMap<Log, { cuts: number; full: Uint8Array[] }>();

  chunksOf(logs: readonly Log[]): Chunks {
    const named = logs.flatMap((log, seat) =>
      this.#split(log).map((chunk, index) => [chunkName(seat, index), chunk] as const),
    );
    return new Map(named);
  }

  #split(log: Log): Uint8Array[] {
    const copy = this.#copies.get(log);
    const chunks = copy?.cuts === log.cuts ? [...copy.full] : [];
    for (let start = chunks.length * CHUNK_BYTES; start < log.end.length; start += CHUNK_BYTES) {
      chunks.push(log.bytes(start, start + CHUNK_BYTES));
    }
    const full = chunks.filter(({ length }) => length === CHUNK_BYTES);
    this.#copies.set(log, { cuts: log.cuts, full });
    return chunks;
  }
}

export function isSameChunk(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!(a instanceof Uint8Array && b instanceof Uint8Array)) return false;
  return a.length === b.length && a.every((byte, at) => byte === b[at]);
}

/** Turns the `stored` chunks of a slot into these, writing only what differs. */
export function putChunks(store: IDBObjectStore, slot: string, chunks: Chunks, stored: Chunks) {
  const prefix = chunkPrefix(slot);
  for (const [name, chunk] of chunks) {
    if (!isSameChunk(chunk, stored.get(name))) store.put(chunk, prefix + name);
  }
  for (const name of stored.keys()) {
    if (!chunks.has(name)) store.delete(prefix + name);
  }
}
