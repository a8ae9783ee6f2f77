// Works out what a vault lacks, and seals it a batch at a time.
import { lineOf } from '../formats/stored/backup.ts';
import { endOf, hasValue, merge, type Change, type Changes } from '../formats/stored/change.ts';
import { BATCH, MAX_SEALED_LENGTH, type Sent } from '../formats/sync/requests.ts';
import { isDeviceSetting } from '../storage/backup/backup.ts';
import { filledIn } from '../storage/backup/outline.ts';
import { mapInSlices } from './pace.ts';
import { isNote, type Entry, type Vault } from './vault.ts';

/** So many values are read from the store at once. */
const READ_AT_ONCE = 50;

export interface Parcel {
  change: Change;
  sent: Sent;
}

const kindOf = (change: Change): Sent['kind'] =>
  isNote(change) ? 'note' : hasValue(change) ? 'value' : 'removal';

/** A removal comes after whatever has replaced it, so that the vault always has one of the two. */
const ORDER = { note: 0, value: 1, removal: 2 };

/** Within a kind the newest comes first, since that is what another device wants first. */
const inOrder = (a: Change, b: Change) =>
  ORDER[kindOf(a)] - ORDER[kindOf(b)] || (a.time < b.time ? 1 : -1);

export class Outbox {
  /** The changes that are too large to be sent. */
  readonly skipped = new Set<string>();

  readonly #missing = new Set<string>();
  readonly #own: Changes;
  #unsent: Change[];

  /** `held` is unset if the store is known to have nothing new. */
  constructor(
    private readonly vault: Vault,
    private readonly ledger: ReadonlyMap<string, Entry>,
    held: Changes = new Map(),
  ) {
    this.#own = merge(held, vault.head.notes.values());
    this.#unsent = [...this.#own.values()]
      .filter((change) => this.#isLacking(change))
      .sort(inOrder);
  }

  get length(): number {
    return this.#unsent.length;
  }

  /** Whether the vault has a value that has gone from this device without a trace, as by being set aside. */
  get hasLostSome(): boolean {
    for (const [key, { time, round }] of this.ledger)
      if (!round && time > (this.#own.get(key)?.time ?? '') && !isDeviceSetting({ key, time }))
        return true;
    return false;
  }

  /** Stops at the first change that takes it past `bytes`. */
  nextBatch(bytes: number, signal: AbortSignal): Promise<Parcel[]> {
    return this.#seal(this.#unsent.slice(0, BATCH.changes), bytes, signal);
  }

  /** What a full server still takes: notes, and removals that free more than they use. */
  nextWhenFull(signal: AbortSignal): Promise<Parcel[]> {
    const frees = (change: Change) => {
      const [entry, end] = [this.ledger.get(change.key), endOf(this.#own, change.key)];
      return entry && !entry.round && end && !(hasValue(end) && this.#isLacking(end));
    };
    const taken = this.#unsent.filter(
      (change) => isNote(change) || (!hasValue(change) && frees(change)),
    );
    // A batch is taken whole or not at all, and each kind has an allowance of its own.
    const alike = taken.filter((change) => kindOf(change) === kindOf(taken[0]));
    return this.#seal(alike.slice(0, BATCH.changes), BATCH.bytes, signal);
  }

  drop(changes: Change[]): void {
    const keys = new Set(changes.map(({ key }) => key));
    this.#unsent = this.#unsent.filter(({ key }) => !keys.has(key));
  }

  #isLacking({ key, time }: Change): boolean {
    const entry = this.ledger.get(key);
    if (!entry || entry.time < time) return true;
    return (
      entry.time === time && entry.round !== undefined && entry.round !== this.vault.head.round
    );
  }

  async #seal(changes: Change[], bytes: number, signal: AbortSignal): Promise<Parcel[]> {
    const batch: Parcel[] = [];
    let used = 0;
    const add = (change: Change) => {
      if (used > bytes || this.#isLeftOut(change.key)) return;
      const parcel = this.#parcelOf(change);
      if (!parcel) return void this.skipped.add(change.key);
      batch.push(parcel);
      used += parcel.sent.text.length;
    };
    for (let at = 0; at < changes.length && used <= bytes; at += READ_AT_ONCE) {
      const part = changes.slice(at, at + READ_AT_ONCE);
      const filled = await filledIn(part);
      const found = new Set(filled.map(({ key }) => key));
      // Whatever has replaced one meanwhile is left to the next sync.
      for (const { key } of part) if (!found.has(key)) this.#missing.add(key);
      await mapInSlices(filled, add, signal);
    }
    this.drop(changes.filter(({ key }) => this.#isLeftOut(key)));
    return batch;
  }

  /** A removal is left out along with what has replaced it. */
  #isLeftOut(key: string): boolean {
    const end = endOf(this.#own, key)?.key ?? key;
    return this.skipped.has(end) || this.#missing.has(end);
  }

  #parcelOf(change: Change): Parcel | undefined {
    const line = lineOf(change);
    if (!line) return undefined;
    const name = this.vault.keys.nameOf(change.key);
    const text = this.vault.keys.seal(name, line.text);
    return text.length > MAX_SEALED_LENGTH
      ? undefined
      : { change, sent: { name, text, kind: kindOf(change) } };
  }
}
