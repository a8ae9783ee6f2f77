// A log grows at its end, so a save need not write all of it. Its older bytes are stored apart, in
// blocks that each name the one before. A block never changes, so two continuations can share it.
// Only this device's database knows of blocks: anywhere else a save has its logs whole.
import * as v from 'valibot';
import type { Change } from '../../formats/stored/change.ts';
import { joinBytes } from '../../formats/stored/logs.ts';
import { newToken } from '../store/clock.ts';
import { entriesUnder } from '../store/entries.ts';

/** The end of a log stays in the save until it is as long as `least`. */
const BLOCK_BYTES = { least: 128, most: 16_384 };

export const BLOCK_PREFIX = 'block:';

/** A block, or the end of a log in a save. `after` is the key of the block before it. */
const PartSchema = v.object({ after: v.optional(v.string()), bytes: v.instance(Uint8Array) });
const PackedSchema = v.looseObject({ logs: v.array(PartSchema) });

export interface Block {
  key: string;
  bytes: Uint8Array;
  /** Where in the log it ends. */
  end: number;
  isStored: boolean;
}

export const blocksUnder = async (store: IDBObjectStore, prefix: string) =>
  new Map(await entriesUnder(store, prefix));

/** The blocks before `after`, from the first on, as far back as they are sound. */
function chainTo(after: string | undefined, stored: ReadonlyMap<string, unknown>) {
  const blocks: Block[] = [];
  while (after !== undefined && blocks.length < stored.size) {
    const part = stored.get(after);
    if (!v.is(PartSchema, part)) break;
    blocks.push({ key: after, bytes: part.bytes, end: 0, isStored: true });
    ({ after } = part);
  }
  let end = 0;
  for (const block of blocks.reverse()) block.end = end += block.bytes.length;
  return { blocks, isWhole: after === undefined };
}

/** A save with its logs whole, and each seat's blocks. A log that has lost a block reads as damaged. */
export function unpack(change: Change, stored: ReadonlyMap<string, unknown>) {
  const { value } = change;
  if (!v.is(PackedSchema, value)) return { change, chains: [] };
  const chains = value.logs.map(({ after }) => chainTo(after, stored));
  const logs = chains.map(({ blocks, isWhole }, seat) => {
    const parts = [...blocks, value.logs[seat]];
    return isWhole ? joinBytes(parts.map(({ bytes }) => bytes)) : parts;
  });
  return {
    change: { ...change, value: { ...value, logs } },
    chains: chains.map(({ blocks }) => blocks),
  };
}

function holdsAt(log: Uint8Array, bytes: Uint8Array, start: number): boolean {
  for (let at = 0; at < bytes.length; at++) if (log[start + at] !== bytes[at]) return false;
  return true;
}

/** The blocks that undo has left standing. */
function standing(blocks: Block[], log: Uint8Array): Block[] {
  const undone = blocks.findIndex(({ bytes, end }) => !holdsAt(log, bytes, end - bytes.length));
  return undone < 0 ? blocks : blocks.slice(0, undone);
}

/** Follows the logs of one game from save to save, and writes only the blocks that are new. */
export class LogPacker {
  #cuts = 0;

  /** `onLost` is called if a save was written whose blocks have been removed. It must be written again. */
  constructor(
    private readonly prefix: string,
    private chains: Block[][],
    private readonly onLost: () => void,
  ) {}

  /** Puts the blocks that these logs need, and gives what is left for the save. `cuts` counts their undos. */
  pack(
    store: IDBObjectStore,
    logs: Uint8Array[],
    cuts: number,
  ): v.InferOutput<typeof PartSchema>[] {
    if (cuts !== this.#cuts)
      this.chains = this.chains.map((blocks, seat) => standing(blocks, logs[seat]));
    this.#cuts = cuts;
    return logs.map((log, seat) => {
      const blocks = (this.chains[seat] ??= []);
      let end = blocks.at(-1)?.end ?? 0;
      while (log.length - end >= BLOCK_BYTES.least) {
        const bytes = log.slice(end, end + BLOCK_BYTES.most);
        end += bytes.length;
        blocks.push({ key: this.prefix + newToken(), bytes, end, isStored: false });
      }
      this.#put(store, blocks);
      return { after: blocks.at(-1)?.key, bytes: log.slice(end) };
    });
  }

  #put(store: IDBObjectStore, blocks: Block[]): void {
    const first = blocks.findLastIndex(({ isStored }) => isStored) + 1;
    const added = blocks.slice(first);
    added.forEach(({ key, bytes }, at) =>
      store.put({ after: blocks[first + at - 1]?.key, bytes }, key),
    );
    store.transaction.addEventListener('complete', () => {
      for (const block of added) block.isStored = true;
    });
    if (first === 0) return;
    // The game may have ended in another tab, or the browser may have cleared the store.
    const check = store.getKey(blocks[first - 1].key);
    check.onsuccess = () => {
      if (check.result !== undefined) return;
      this.chains = [];
      this.onLost();
    };
  }
}
