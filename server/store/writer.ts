import type { Database } from './tables.ts';

const RETRY_MS = 500;

/** It may run again after a commit whose answer was lost, so a second run must change nothing. */
type Work<T> = (transaction: Database) => Promise<T>;

interface Job {
  work: Work<unknown>;
  settle: () => void;
  isHopeless?: boolean;
}

/** Calls `run` soon, or after `ms`. */
export type Defer = (run: () => void, ms?: number) => void;

/** The codes of SQLite and of PostgreSQL for data that they will never take. */
const isHopeless = (error: unknown) =>
  /^(SQLITE_CONSTRAINT|2[23]\w{3}$)/.test((error as NodeJS.ErrnoException).code ?? '');

/**
 * Commits writes in the order in which they were asked for. Those of one turn of the event loop share
 * a transaction. One that fails is tried again until it succeeds, so none is lost while the process lives.
 */
export class Writer {
  isFailing = false;
  /** Each transaction begins with this. Once it gives false, nothing more is written. */
  mayWrite?: (transaction: Database) => Promise<boolean>;
  #waiting: Job[] = [];
  #last = Promise.resolve();

  constructor(
    private readonly db: Database,
    private readonly defer: Defer,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Resolves when all that has been asked for so far is dealt with. */
  get settled(): Promise<void> {
    return this.#last;
  }

  /**
   * Gives what the work gave, once that is committed. A write that can never succeed is dropped and gets
   * no answer, so a fault in one room holds up only that room.
   */
  write<T>(work: Work<T>): Promise<T> {
    if (this.#waiting.length === 0) this.defer(() => void this.#commit());
    return new Promise((resolve) => {
      let answer: T;
      this.#last = new Promise((done) => {
        const job: Job = {
          work: async (transaction) => (answer = await work(transaction)),
          settle() {
            if (!job.isHopeless) resolve(answer);
            done();
          },
        };
        this.#waiting.push(job);
      });
    });
  }

  async #commit(): Promise<void> {
    const batch = [...this.#waiting];
    let current: Job | undefined;
    try {
      const isWritten = await this.db.transaction().execute(async (transaction) => {
        if (this.mayWrite && !(await this.mayWrite(transaction))) return false;
        for (current of batch) if (!current.isHopeless) await current.work(transaction);
        return true;
      });
      if (!isWritten) return;
    } catch (error) {
      if (current && isHopeless(error)) current.isHopeless = true;
      if (!this.isFailing || isHopeless(error)) this.onError(error);
      this.isFailing = true;
      return this.defer(() => void this.#commit(), RETRY_MS);
    }
    this.isFailing = false;
    this.#waiting = this.#waiting.slice(batch.length);
    if (this.#waiting.length > 0) this.defer(() => void this.#commit());
    for (const job of batch) job.settle();
  }
}
