// A vault is the server's copy of all that a player has. This is what one device knows of it.
import * as v from 'valibot';
import { makeKey } from '../formats/online/keys.ts';
import { merge, type Change, type Changes } from '../formats/stored/change.ts';
import { makeJson } from '../formats/stored/json.ts';
import type { Schema } from '../formats/stored/schema.ts';
import { NOTE_PREFIX, NOTES, type Note, type NoteKind } from '../formats/sync/notes.ts';
import { ReadFailure } from '../storage/errors.ts';
import { newTime, observe } from '../storage/store/clock.ts';
import { WHOLE_STORE_MS } from '../storage/store/database.ts';
import { endOfPrefix, entriesUnder, read, startingWith } from '../storage/store/entries.ts';
import { SyncError } from './failure.ts';
import { syncDatabase } from './membership.ts';
import { Keys } from './sealing.ts';

const PREFIX = 'vault:';

/** The change that the vault has for a key. A removal is there only for the `round` in which it was sent. */
export interface Entry {
  time: string;
  round?: string;
}

interface Head {
  /** New with each save, so that a tab can tell whether another has been at work. */
  revision?: string;
  start: string;
  cursor: number;
  round?: string;
  /** Set while the last answer had all that there was. */
  isCaughtUp?: boolean;
  /** The store's clock when nothing in it was left to send. */
  clock?: string;
  /** Set once former vaults and player keys are known to be dead at the server. */
  isSecured?: boolean;
  /** Set while a lost device's own settings are to be taken too. */
  isRecovering?: boolean;
  /** Which of several player keys to use, where the server had a player for at most one. */
  players?: { among: string; used: string };
  /** The names of the changes that came altered. */
  altered: string[];
  notes: Changes;
}

const freshHead = (notes: Changes = new Map()): Head => ({
  start: makeKey(),
  cursor: 0,
  altered: [],
  notes,
});

export const isNote = ({ key }: Change): boolean => key.startsWith(NOTE_PREFIX);
export const noteKey = (kind: NoteKind, name = ''): string => `${NOTE_PREFIX}${kind}/${name}`;

export class Vault {
  readonly keys: Keys;
  readonly token: string;
  head = freshHead();

  readonly #key: string;
  /** It is long, so it is read only when it is needed. */
  #ledger?: Map<string, Entry>;

  constructor(readonly secret: string) {
    this.keys = new Keys(secret, 'vault');
    this.token = this.keys.nameOf('token');
    this.#key = PREFIX + this.keys.nameOf('place');
  }

  /** Takes up what is stored, and drops whatever was not saved. */
  async load(): Promise<this> {
    const stored = (await syncDatabase.query((store) => read(store, this.#key))) as
      Head | undefined;
    if (stored?.revision !== this.head.revision) this.#ledger = undefined;
    this.head = stored ?? freshHead();
    for (const { time } of this.head.notes.values()) observe(time);
    return this;
  }

  /** What the vault has, by key. */
  async ledger(): Promise<ReadonlyMap<string, Entry>> {
    const prefix = `${this.#key}/`;
    this.#ledger ??= await syncDatabase.query(async (store) => {
      const entries = await entriesUnder(store, prefix);
      return new Map(entries.map(([key, entry]) => [key.slice(prefix.length), entry as Entry]));
    }, WHOLE_STORE_MS);
    return this.#ledger;
  }

  /** Stores the head, together with these entries of the ledger. An entry that is unset is removed. */
  async save(entries: [key: string, entry?: Entry][] = []): Promise<void> {
    await this.#commit((store) => {
      for (const [key, entry] of entries)
        if (entry) store.put(entry, `${this.#key}/${key}`);
        else store.delete(`${this.#key}/${key}`);
    });
    for (const [key, entry] of entries)
      if (entry) this.#ledger?.set(key, entry);
      else this.#ledger?.delete(key);
  }

  /** Forgets what the server has, so that everything is compared again. */
  async startAfresh(): Promise<void> {
    const { revision, isRecovering, notes } = this.head;
    this.head = { ...freshHead(notes), revision, isRecovering };
    await this.#commit((store) => store.delete(startingWith(`${this.#key}/`)));
    this.#ledger = new Map();
  }

  /** Forgets every vault, or all but this one. It only makes room and drops dead keys, so it never fails. */
  static async forgetAll(kept?: Vault): Promise<void> {
    const [from, to] = kept ? [kept.#key, endOfPrefix(kept.#key)] : [PREFIX, PREFIX];
    await syncDatabase.tryTransaction(
      'readwrite',
      (store) => {
        if (kept) store.delete(IDBKeyRange.bound(PREFIX, from, false, true));
        store.delete(IDBKeyRange.bound(to, endOfPrefix(PREFIX)));
      },
      WHOLE_STORE_MS,
    );
  }

  /** The notes of one kind by their names, the oldest first. */
  notesOf<Kind extends NoteKind>(kind: Kind): Map<string, Note<Kind>> {
    const [prefix, schema] = [noteKey(kind), NOTES[kind] as Schema<Note<Kind>>];
    const notes = [...this.head.notes.values()].sort((a, b) => (a.time < b.time ? -1 : 1));
    return new Map(
      notes.flatMap(({ key, value }) =>
        key.startsWith(prefix) && v.is(schema, value)
          ? [[key.slice(prefix.length), value as Note<Kind>]]
          : [],
      ),
    );
  }

  /** By their public keys. */
  get devices(): Map<string, Note<'device'>> {
    const removed = this.notesOf('removed');
    return new Map([...this.notesOf('device')].filter(([device]) => !removed.has(device)));
  }

  /** Tells whether the note is news. It is sent once the vault has been saved. */
  note<Kind extends NoteKind>(kind: Kind, name: string, value: Note<Kind>): boolean {
    const key = noteKey(kind, name);
    if (makeJson(this.head.notes.get(key)?.value) === makeJson(value)) return false;
    this.takeNotes([{ key, time: newTime(), value }]);
    return true;
  }

  takeNotes(notes: Change[]): void {
    for (const { time } of notes) observe(time);
    merge(this.head.notes, notes);
  }

  /** Two tabs may sync at once. Whichever saves second stops, and so neither needs a lock. */
  async #commit(work: (store: IDBObjectStore) => void): Promise<void> {
    const head = { ...this.head, revision: makeKey() };
    const outcome = { isOwn: false };
    const isDone = await syncDatabase.transact(
      'readwrite',
      async (store) => {
        const stored = (await read(store, this.#key)) as Head | undefined;
        outcome.isOwn = stored?.revision === this.head.revision;
        if (!outcome.isOwn) return;
        store.put(head, this.#key);
        work(store);
      },
      WHOLE_STORE_MS,
    );
    if (!isDone) throw new ReadFailure();
    if (!outcome.isOwn) throw new SyncError('otherTab');
    this.head.revision = head.revision;
  }
}
