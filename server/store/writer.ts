import type { Database } from './database.ts';

const RETRY_MS = 500;

type Work = (transaction: Database) => Promise<unknown>;

/** Calls `run` soon, or after `ms`. */
export type Defer = (run: () => void, ms?: number) => void;

/**
 * Commits writes in the order in which they were asked for. Those of one turn of the event loop share
 * a transaction. One that fails is tried again until it succeeds, so none is lost while the process lives.
 */
export class Writer {
  isFailing = false;
  #waiting: { work: Work; done: () => void }[] = [];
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

  write(work: Work): Promise<void> {
    if (this.#waiting.length === 0) this.defer(() => void this.#commit());
    return (this.#last = new Promise((done) => this.#waiting.push({ work, done })));
  }

  async #commit(): Promise<void> {
    const batch = [...this.#waiting];
    try {
      await this.db.transaction().execute(async (transaction) => {
        for (const { work } of batch) await work(transaction);
      });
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
