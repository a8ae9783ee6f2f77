import type { Log } from '../../engine/history/log.ts';
import { CHUNK_BYTES } from '../../formats/stored/save.ts';
import { startingWith } from '../entries.ts';

export type Chunks = readonly Uint8Array[];

export const chunkPrefix = (slot: string) => `chunk:${slot}:`;

/** Padded, since keys sort as text. */
export const chunkKey = (slot: string, index: number) =>
  chunkPrefix(slot) + String(index).padStart(6, '0');

/** Follows a growing log, copying only its new end. A chunk that is unchanged stays the same object. */
export class ChunkedLog {
  #log: Log | undefined;
  #chunks: Chunks = [];
  #unchangedBytes = 0;

  rewound(length: number): void {
    this.#unchangedBytes = Math.min(this.#unchangedBytes, length);
  }

  chunksOf(log: Log): Chunks {
    const { length } = log.end;
    this.rewound(log === this.#log ? length : 0);
    const chunks = this.#chunks.slice(0, Math.floor(this.#unchangedBytes / CHUNK_BYTES));
    for (let start = chunks.length * CHUNK_BYTES; start < length; start += CHUNK_BYTES) {
      const fresh = log.bytes(start, start + CHUNK_BYTES);
      const old = this.#chunks.at(chunks.length);
      const isSame = old?.length === fresh.length && old.every((byte, at) => byte === fresh[at]);
      chunks.push(isSame ? old : fresh);
    }
    this.#log = log;
    this.#unchangedBytes = length;
    return (this.#chunks = chunks);
  }
}

/** Writes those of `chunks` that differ from `stored`, which is null if it is not known. */
export function putChunks(
  store: IDBObjectStore,
  slot: string,
  chunks: Chunks,
  stored: Chunks | null,
) {
  if (!stored) store.delete(startingWith(chunkPrefix(slot)));
  chunks.forEach((chunk, index) => {
    if (chunk !== stored?.[index]) store.put(chunk, chunkKey(slot, index));
  });
  for (let index = chunks.length; index < (stored?.length ?? 0); index++) {
    store.delete(chunkKey(slot, index));
  }
}
