import type { Save } from '../../formats/stored/save.ts';
import { COUNTER_KEY, read } from '../entries.ts';

const SLICE_MS = 12;

/** A slot for which this device and the backup each have a game, and neither follows from the other. */
export interface Fork {
  slot: string;
  ours: Save;
  theirs: { pieces: number; score: number; isOver: boolean };
}

/** How many of a backup's entries are new or newer, are here already, or give way to what is here. */
export type MergeCounts = Record<'added' | 'present' | 'outranked', number>;

/** What the player has decided. */
export interface ImportChoices {
  takesSettings: boolean;
  /** The slots of the forks that go the backup's way. */
  takenSlots?: ReadonlySet<string>;
}

/** What an import has decided so far. Nothing is written until all is decided. */
export class Merge {
  /** In order. Undefined removes a value, or a range of them. */
  readonly writes = new Map<string | IDBKeyRange, unknown>();
  /** From the id of each record in the backup to its id on this device. */
  readonly recordIds = new Map<string, string>();
  readonly forks: Fork[] = [];
  #busySince = performance.now();

  constructor(
    readonly store: IDBObjectStore,
    /** The slots that a tab has open. */
    readonly openSlots: readonly string[],
    readonly choices: ImportChoices,
  ) {}

  /** Notes a question for the player, and tells whether the answer is for the backup. */
  takesTheirs(fork: Fork): boolean {
    this.forks.push(fork);
    return this.choices.takenSlots?.has(fork.slot) ?? false;
  }

  /** Lets the page draw now and then. Awaiting a timer instead would end the transaction. */
  async yieldToPage(): Promise<void> {
    if (performance.now() - this.#busySince < SLICE_MS) return;
    await read(this.store, COUNTER_KEY);
    this.#busySince = performance.now();
  }
}

/** Decides what becomes of the entries of one kind, which it is given by name. */
export type Merger<T> = (
  items: Map<string, T>,
  merge: Merge,
  counted: MergeCounts,
) => Promise<void>;
