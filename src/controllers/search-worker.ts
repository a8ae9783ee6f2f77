import { wrap, type Remote } from 'comlink';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Searches } from '../search/worker.ts';

interface Running {
  worker: Worker;
  searches: Remote<Searches>;
  /** Those who wait for an answer, to be told if none will come. */
  waiting: Set<(answer: null) => void>;
}

/** Runs searches off the main thread. A worker that crashes or hangs is replaced on the next ask. */
export class SearchWorker implements ReactiveController {
  #running?: Running;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.cancel();
  }

  /** Null if the search failed, was cancelled or outlasted `patienceMs`. */
  run<T>(
    search: (searches: Remote<Searches>) => Promise<T>,
    patienceMs?: number,
  ): Promise<T | null> {
    return new Promise<T | null>((resolve) => {
      const { searches, waiting } = (this.#running ??= this.#start());
      const timer = patienceMs && window.setTimeout(() => this.cancel(), patienceMs);
      const settle = (answer: T | null) => {
        clearTimeout(timer);
        waiting.delete(settle);
        resolve(answer);
      };
      waiting.add(settle);
      search(searches).then(settle, () => settle(null));
    }).catch(() => null);
  }

  /** Stops whatever is being searched. */
  cancel(): void {
    const running = this.#running;
    this.#running = undefined;
    running?.worker.terminate();
    running?.waiting.forEach((settle) => settle(null));
  }

  #start(): Running {
    const worker = new Worker(new URL('../search/worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', (event) => {
      // Left alone, it would reach the page as an error of its own and pause the game.
      event.preventDefault();
      if (this.#running?.worker === worker) this.cancel();
    });
    return { worker, searches: wrap<Searches>(worker), waiting: new Set() };
  }
}
