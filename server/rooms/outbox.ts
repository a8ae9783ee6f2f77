/** Keeps what a room sends behind what it has asked to store, so that nobody hears what a crash could undo. */
export class Outbox {
  /** Sends, and the writes that hold up those behind them. */
  readonly #queue: ({ isDone: boolean } | (() => void))[] = [];

  waitFor(writing: Promise<void>): void {
    const write = { isDone: false };
    this.#queue.push(write);
    void writing.then(() => {
      write.isDone = true;
      this.#drain();
    });
  }

  add(send: () => void): void {
    if (this.#queue.length === 0) send();
    else this.#queue.push(send);
  }

  #drain(): void {
    for (let next; (next = this.#queue.at(0)); this.#queue.shift()) {
      if (typeof next === 'function') next();
      else if (!next.isDone) return;
    }
  }
}
