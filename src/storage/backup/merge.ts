import { read } from '../entries.ts';

const SLICE_MS = 12;

/** How many of a backup's entries are new, are here already, or give way to what is here. */
export type MergeCounts = Record<'added' | 'present' | 'outranked', number>;

/** What an import has decided so far. Nothing is written until all is decided. */
export class Merge {
  readonly writes = new Map<string, unknown>();
  /** From the id of each record in the backup to its id on this device. */
  readonly recordIds = new Map<string, string>();
  #busySince = performance.now();

  constructor(
    readonly store: IDBObjectStore,
    /** The slots that a tab has open. */
    readonly openSlots: readonly string[],
    readonly takesSettings: boolean,
  ) {}

  /** Lets the page draw now and then. Awaiting a timer instead would end the transaction. */
  async yieldToPage(): Promise<void> {
    if (performance.now() - this.#busySince < SLICE_MS) return;
    await read(this.store, 'counter');
    this.#busySince = performance.now();
  }
}

/** Decides what becomes of the entries of one kind, which it is given by name. */
export type Merger<T> = (
  items: Map<string, T>,
  merge: Merge,
  counted: MergeCounts,
) => Promise<void>;
