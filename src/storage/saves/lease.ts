import type { Entries } from '../../formats/stored/backup.ts';
import { makeDiscarded } from '../../formats/stored/discarded.ts';
import {
  makeSaveHead,
  parseSave,
  PENDING_ORDER,
  progressOf,
  type Save,
} from '../../formats/stored/save.ts';
import { transact } from '../database.ts';
import { COUNTER_KEY, nextOrder, read, startingWith } from '../entries.ts';
import { isStorageSilent } from '../errors.ts';
import { fileGame } from '../records/filing.ts';
import { recordKey } from '../records/keys.ts';
import { unwrittenAs, writeOrRetry } from '../unwritten.ts';
import { ChunkedLogs, isSameChunk, putChunks, type Chunks } from './chunks.ts';
import { chunkPrefix, discardedKey, ownerKey, saveKey, unloadSaveKey } from './keys.ts';
import {
  readChunks,
  removeChunks,
  removeSave,
  runIdOf,
  takeSave,
  type Contents,
} from './contents.ts';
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

/**
 * One tab's right to write a slot. Opening the slot stores a random token as its owner. Every later
 * change reads the owner in its own transaction first, and gives up if another tab's is there.
 *
 * A change that fails is tried again later, perhaps after a newer one. So changes are numbered as
 * they are asked for, and an older one never replaces a newer.
 */
export class Lease {
  /** Whether another tab has the slot now. */
  isLost = false;
  readonly #logs = new ChunkedLogs();
  readonly #token = crypto.getRandomValues(new Uint32Array(4)).join('-');
  readonly #ownerKey: string;
  /** The last owner's token, if storage was too full to replace it. It then counts as ours too. */
  #inherited: unknown;
  /**
   * False if opening failed before a save was read. A save that is there must then not be replaced.
   */
  #knowsContents = false;
  /** The chunks in storage, provided that the head there has this order. */
  #stored: { order: unknown; chunks: Chunks } | undefined;
  /**
   * The chunks that are in storage whether or not the writes under way succeed. An unload save can
   * leave them out.
   */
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
    const latest = await this.#withUnwritten(contents);
    const isUnread = latest.state === 'empty' && !this.#knowsContents && isStorageSilent();
    return isUnread ? { state: 'unread' } : latest;
  }

  /** What this page has failed to write to the slot is later than what is there. */
  async #withUnwritten(stored: Contents): Promise<Contents> {
    const key = saveKey(this.slot);
    const entries = stored.state === 'unsupported' ? undefined : unwrittenAs(key)?.entries;
    if (entries && !entries[key]) return { state: 'empty' };
    const save = entries
      ? parseSave(entries[key], (name) => entries[chunkPrefix(this.slot) + name])
      : stored.state === 'saved' && stored.save;
    if (!save) return stored;
    if (unwrittenAs(recordKey(save.run.id))) return { state: 'empty' };
    // The write that is waiting belongs to the last opening, whose token no longer holds.
    if (entries) await this.write(save);
    return { state: 'saved', save };
  }

  async write(save: Save): Promise<void> {
    const head = makeSaveHead(save, PENDING_ORDER);
    const chunks = this.#logs.chunksOf(save.logs);
    const safe = new Map(
      [...this.#safe].filter(([name, old]) => isSameChunk(old, chunks.get(name))),
    );
    this.#safe = safe;
    const changeNumber = this.#changesAsked + 1;
    const isLatest = () => changeNumber === this.#changesAsked;
    if (mayBeLeaving()) {
      const unsafe = new Map([...chunks].filter(([name]) => !safe.has(name)));
      putUnloadSave(unloadSaveKey(this.slot, this.#token), head, unsafe, isLatest);
    }
    const entries: Entries = { [saveKey(this.slot)]: head };
    for (const [name, chunk] of chunks) entries[chunkPrefix(this.slot) + name] = chunk;
    const committed = await this.#change(save.run.id, entries, (store, found) => {
      if (found.isRecorded || !found.mayReplace) return;
      // After a failed write or an eviction the orders differ, and every chunk is written.
      const stored = this.#stored?.order === found.order ? this.#stored?.chunks : undefined;
      const order = nextOrder(store, found.counter);
      store.put({ ...head, order }, saveKey(this.slot));
      if (!stored) removeChunks(store, this.slot);
      putChunks(store, this.slot, chunks, stored ?? new Map());
      this.#stored = { order, chunks };
    });
    if (committed && isLatest() && this.#stored?.chunks === chunks) this.#safe = chunks;
  }

  /** `save` is the game that is given up, if there is one. */
  async discard(save?: Save): Promise<void> {
    const progress = save && progressOf(save);
    this.#safe = new Map();
    await this.#change('', { [saveKey(this.slot)]: undefined }, (store, { mayReplace, order }) => {
      if (!mayReplace) return;
      removeSave(store, this.slot);
      const wasSaved = progress && order !== undefined;
      if (wasSaved) store.put(makeDiscarded(progress), discardedKey(save.run.id));
    });
  }

  async finish(save: Save): Promise<void> {
    this.#safe = new Map();
    let mustOwn = true;
    await fileGame(this.slot, save, async (store) => {
      store.delete(unloadSaveKey(this.slot, this.#token));
      return !mustOwn || this.#isStillOurs(await read(store, this.#ownerKey));
    });
    // By the time of a retry, this very page may have opened the slot again for the next game.
    mustOwn = false;
  }

  #isStillOurs(owner: unknown): boolean {
    // No owner at all means that storage was evicted.
    const isAnothers = owner !== this.#token && owner !== undefined && owner !== this.#inherited;
    if (!isAnothers || !this.#knowsContents) return true;
    this.lose();
    return false;
  }

  #change(runId: string, entries: Entries, apply: (store: IDBObjectStore, found: Found) => void) {
    const changeNumber = ++this.#changesAsked;
    const work = async (store: IDBObjectStore): Promise<void> => {
      store.delete(unloadSaveKey(this.slot, this.#token));
      const readAll = () =>
        Promise.all(
          [this.#ownerKey, saveKey(this.slot), COUNTER_KEY, recordKey(runId)].map((key) =>
            read(store, key),
          ),
        );
      let found = await readAll();
      // If the save here is of a finished game whose record failed to be written, write that record
      // first, or replacing the save would lose the game.
      const file = unwrittenAs(recordKey(String(runIdOf(found[1]))))?.work;
      if (file) {
        await file(store);
        found = await readAll();
      }
      const [owner, head, counter, record] = found;
      if (!this.#isStillOurs(owner)) return;
      const isOurs = owner === this.#token;
      // A retry can come after a change that was asked for later.
      const isLatest = changeNumber >= this.#latestBegun;
      if (isLatest) this.#latestBegun = changeNumber;
      const mayReplace = isLatest && (isOurs || this.#knowsContents || head === undefined);
      if (mayReplace && !isOurs) store.put(this.#token, this.#ownerKey);
      this.#knowsContents ||= isOurs;
      const isRecorded = record !== undefined;
      apply(store, { counter, order: orderOf(head), isRecorded, mayReplace });
    };
    return writeOrRetry(saveKey(this.slot), { work, entries });
  }
}
