import type { GameRecord, StoredRecord } from '../../formats/stored/record.ts';
import { makeStoredReplay } from '../../formats/stored/replay.ts';
import { makeSaveHead, type Save } from '../../formats/stored/save.ts';
import { isStorageSilent, transact } from '../database.ts';
import { nextOrder, read, startingWith } from '../entries.ts';
import { putRecord, recordKey } from '../records.ts';
import { ChunkedLogs, isSameChunk, putChunks, type Chunks } from './chunks.ts';
import { ownerKey, saveKey, unloadSaveKey } from './keys.ts';
import { readChunks, removeChunks, removeSave, takeSave, type Contents } from './saves.ts';
import { adoptUnloadSave, mayBeLeaving, putUnloadSave } from './unload-save.ts';

/** What a transaction finds before it changes a slot. */
interface Found {
  counter: unknown;
  /** Of the save that is there. */
  order: unknown;
  isRecorded: boolean;
  /** False if the save there was never read, or comes from a change that was asked for later. */
  mayReplace: boolean;
}

const orderOf = (head: unknown) => (Object(head) as { order?: unknown }).order;

/** One opening of a slot: its owner token, and the transactions that check it. */
export class Lease {
  /** Whether another tab has the slot now. */
  isLost = false;
  readonly #logs = new ChunkedLogs();
  readonly #token = crypto.getRandomValues(new Uint32Array(4)).join('-');
  readonly #ownerKey: string;
  /** The token to expect as well, if storage was too full to replace it. */
  #inherited: unknown;
  #knowsContents = false;
  /** The chunks in storage, provided that the head there has this order. */
  #stored: { order: unknown; chunks: Chunks } | undefined;
  /** The chunks that are in storage whichever of the writes under way get there. */
  #safe: Chunks = new Map();
  #changesAsked = 0;
  #latestBegun = 0;

  constructor(
    private readonly slot: string,
    private readonly onLost: () => void,
  ) {
    this.#ownerKey = ownerKey(slot);
  }

  lose(): void {
    if (this.isLost) return;
    this.isLost = true;
    queueMicrotask(this.onLost);
  }

  async open(): Promise<Contents> {
    let contents = { state: 'empty' } as Contents;
    let owner: unknown;
    const committed = await transact('readwrite', async (store) => {
      owner = await read(store, this.#ownerKey);
      const refusal = await adoptUnloadSave(store, this.slot, owner);
      const chunks = await readChunks(store, this.slot);
      contents = refusal
        ? { state: 'unsupported', problem: refusal.problem }
        : await takeSave(store, this.slot, chunks);
      if (contents.state === 'unsupported') return;
      if (contents.state === 'saved') {
        this.#stored = { order: orderOf(await read(store, saveKey(this.slot))), chunks };
      }
      store.delete(startingWith(unloadSaveKey(this.slot, '')));
      store.put(this.#token, this.#ownerKey);
    });
    if (!committed) this.#inherited = owner;
    this.#knowsContents = committed || contents.state === 'saved';
    if (committed) this.#safe = this.#stored?.chunks ?? new Map();
    return !this.#knowsContents && isStorageSilent() ? { state: 'unread' } : contents;
  }

  async write(save: Save): Promise<void> {
    const head = makeSaveHead(save, 0);
    const chunks = this.#logs.chunksOf(save.logs);
    const safe = new Map(
      [...this.#safe].filter(([name, old]) => isSameChunk(old, chunks.get(name))),
    );
    this.#safe = safe;
    const turn = this.#changesAsked + 1;
    const isLatest = () => turn === this.#changesAsked;
    if (mayBeLeaving()) {
      const unsafe = new Map([...chunks].filter(([name]) => !safe.has(name)));
      putUnloadSave(unloadSaveKey(this.slot, this.#token), head, unsafe, isLatest);
    }
    const committed = await this.#change(save.run.id, (store, found) => {
      if (found.isRecorded || !found.mayReplace) return;
      // After a failed write or an eviction the orders differ, and every chunk is written.
      const stored = this.#stored?.order === found.order ? this.#stored?.chunks : undefined;
      const order = nextOrder(store, found.counter);
      store.put({ ...head, order }, saveKey(this.slot));
      if (!stored) removeChunks(store, this.slot);
      putChunks(store, this.slot, chunks, stored ?? new Map());
      this.#stored = { order, chunks };
      // Without waiting for the answers, which a page that is going away may not live to hear.
      store.transaction.commit();
    });
    if (committed && isLatest() && this.#stored?.chunks === chunks) this.#safe = chunks;
  }

  async discard(): Promise<void> {
    this.#safe = new Map();
    await this.#change('', (store, { mayReplace }) => {
      if (mayReplace) removeSave(store, this.slot);
    });
  }

  async finish({ logs }: Save, record: StoredRecord): Promise<GameRecord | null> {
    const replay = makeStoredReplay({ ...record, logs });
    this.#safe = new Map();
    let stored: StoredRecord | undefined;
    const committed = await this.#change(record.id, (store, { counter, mayReplace }) => {
      if (mayReplace) removeSave(store, this.slot);
      stored = { ...record, order: nextOrder(store, counter) };
      return putRecord(store, stored, replay);
    });
    if (committed && stored) return { ...stored, hasReplay: true };
    return this.isLost ? null : { ...record, hasReplay: false };
  }

  #change(runId: string, apply: (store: IDBObjectStore, found: Found) => Promise<void> | void) {
    const turn = ++this.#changesAsked;
    return transact('readwrite', async (store) => {
      store.delete(unloadSaveKey(this.slot, this.#token));
      const keys = [this.#ownerKey, saveKey(this.slot), 'counter', recordKey(runId)];
      const [owner, head, counter, record] = await Promise.all(keys.map((key) => read(store, key)));
      const isOurs = owner === this.#token;
      // No owner at all means that storage was evicted.
      const isAnothers = !isOurs && owner !== undefined && owner !== this.#inherited;
      if (isAnothers && this.#knowsContents) return this.lose();

      // A retry can come after a change that was asked for later.
      const isLatest = turn >= this.#latestBegun;
      if (isLatest) this.#latestBegun = turn;
      const mayReplace = isLatest && (isOurs || this.#knowsContents || head === undefined);
      if (mayReplace && !isOurs) store.put(this.#token, this.#ownerKey);
      this.#knowsContents ||= isOurs;
      await apply(store, {
        counter,
        order: orderOf(head),
        isRecorded: record !== undefined,
        mayReplace,
      });
    });
  }
}
