import type { Database } from './tables.ts';

const RETRY_MS = 500;

/** It may run again after a commit whose answer was lost, so a second run must change nothing. */
type Work<T> = (transaction: Database) => Promise<T>;

/** Calls `run` soon, or after `ms`. */
export type Defer = (run: () => void, ms?: number) => void;

/**
 * Commits writes in the order in which they were asked for. Those of one turn of the event loop share
 * a transaction. One that fails is tried again until it succeeds, so none is lost while the process lives.
 */
export class Writer {
  isFailing = false;
  /** Each transaction begins with this. Once it gives false, nothing more is written. */
  mayWrite?: (transaction: Database) => Promise<boolean>;
  #waiting: { work: Work<unknown>; done: () => void }[] = [];
  #last = Promise.resolve();

  constructor(
    private readonly db: Database,
    private readonly defer: Defer,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Resolves when all that has been asked for so far is committed. */
  get settled(): Promise<void> {
    return this.#last;
  }

  /** Gives what the work gave, once that is committed. */
  write<T>(work: Work<T>): Promise<T> {
    if (this.#waiting.length === 0) this.defer(() => void this.#commit());
    let answer: T;
    const noting: Work<T> = async (transaction) => (answer = await work(transaction));
    this.#last = new Promise((done) => this.#waiting.push({ work: noting, done }));
    return this.#last.then(() => answer);
  }

  async #commit(): Promise<void> {
    const batch = [...this.#waiting];
    try {
      const isWritten = await this.db.transaction().execute(async (transaction) => {
        if (this.mayWrite && !(await this.mayWrite(transaction))) return false;
        for (const { work } of batch) await work(transaction);
        return true;
      });
      if (!isWritten) return;
    } catch (error) {
      if (!this.isFailing) this.onError(error);
      this.isFailing = true;
      return this.defer(() => void this.#commit(), RETRY_MS);
    }
    this.isFailing = false;
    this.#waiting = this.#waiting.slice(batch.length);
    if (this.#waiting.length > 0) this.defer(() => void this.#commit());
    for (const { done } of batch) done();
  }
}
