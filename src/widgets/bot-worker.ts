import { wrap, type Remote } from 'comlink';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Searches } from '../bots/worker.ts';
import { isCancellation } from '../ui/task-errors.ts';

interface RunOptions {
  /** Aborting it stops the search. */
  signal?: AbortSignal;
  timeoutMs?: number;
}

interface Running {
  worker: Worker;
  searches: Remote<Searches>;
  /** For each search that has not been answered. */
  rejections: Set<(reason: unknown) => void>;
}

/** Runs searches off the main thread. A worker that crashes or hangs is replaced on the next ask. */
export class BotWorker implements ReactiveController {
  #running?: Running;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#stop(AbortSignal.abort().reason);
  }

  /** Rejects with the cause if the search throws, or if the worker fails, hangs or is stopped. */
  async run<T>(
    search: (searches: Remote<Searches>) => Promise<T>,
    { signal, timeoutMs }: RunOptions = {},
  ): Promise<T> {
    const { searches, rejections } = (this.#running ??= this.#start());
    const abort = () => this.#stop(signal?.reason);
    const timeOut = () => this.#stop(new Error(`The bot gave no answer in ${timeoutMs} ms`));
    const timer = timeoutMs && window.setTimeout(timeOut, timeoutMs);
    signal?.addEventListener('abort', abort);
    try {
      return await new Promise<T>((resolve, reject) => {
        rejections.add(reject);
        void search(searches)
          .then(resolve, reject)
          .finally(() => rejections.delete(reject));
      });
    } catch (error) {
      // The caller tells the player. The cause is for whoever looks into it.
      if (!isCancellation(error)) console.warn(error);
      throw error;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    }
  }

  /** A search never yields, so the only way to stop one is to end its worker. */
  #stop(reason: unknown): void {
    const running = this.#running;
    this.#running = undefined;
    running?.worker.terminate();
    running?.rejections.forEach((reject) => reject(reason));
  }

  #start(): Running {
    const worker = new Worker(new URL('../bots/worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', (event) => {
      // Left alone, it would reach the page too, and be taken for a crash of the game.
      event.preventDefault();
      const error = new Error(event.message || 'The bot’s worker could not be loaded');
      if (this.#running?.worker === worker) this.#stop(error);
    });
    return { worker, searches: wrap<Searches>(worker), rejections: new Set() };
  }
}
