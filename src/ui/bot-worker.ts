import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Reply, Searches } from '../bots/worker.ts';

interface RunOptions {
  timeoutMs?: number;
  onProgress?: (fraction: number) => void;
}

interface Question extends Pick<RunOptions, 'onProgress'> {
  settle(answer: unknown): void;
}

/** Runs searches off the main thread. A worker that crashes or hangs is replaced on the next ask. */
export class BotWorker implements ReactiveController {
  #worker?: Worker;
  /** Oldest first. */
  readonly #open: Question[] = [];

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.cancel();
  }

  /** Null if the search failed, was cancelled or outlasted `timeoutMs`. */
  run<Name extends keyof Searches>(
    name: Name,
    args: Parameters<Searches[Name]>,
    { timeoutMs, onProgress }: RunOptions = {},
  ): Promise<ReturnType<Searches[Name]> | null> {
    return new Promise<ReturnType<Searches[Name]> | null>((resolve) => {
      (this.#worker ??= this.#start()).postMessage([name, args]);
      const timer = timeoutMs && window.setTimeout(() => this.cancel(), timeoutMs);
      const settle = (answer: ReturnType<Searches[Name]> | null) => {
        clearTimeout(timer);
        resolve(answer);
      };
      this.#open.push({ settle, onProgress });
    }).catch(() => null);
  }

  /** Stops whatever is being searched. */
  cancel(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const question of this.#open.splice(0)) question.settle(null);
  }

  #start(): Worker {
    const worker = new Worker(new URL('../bots/worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      if (this.#worker !== worker) return;
      if ('progress' in data) this.#open[0].onProgress?.(data.progress);
      else this.#open.shift()?.settle(data.answer);
    });
    worker.addEventListener('error', (event) => {
      // Left alone, it would reach the page as an error of its own and pause the game.
      event.preventDefault();
      if (this.#worker === worker) this.cancel();
    });
    return worker;
  }
}
