import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Budget, Choice, Situation } from '../../src/bots/bot.ts';
import type { Ask } from '../../src/runtime/bot-thinker.ts';

/** One core is left to the referee. */
const MOST_WORKERS = Math.max(1, Math.min(4, availableParallelism() - 1));
/** An answer that has waited longer is for a piece that has locked by now. */
const STALE_MS = 5000;

interface Question {
  search: [Situation, Budget];
  answer: (choices: Choice[]) => void;
  askedAt: number;
}

/** Runs the bots' searches off the referee's thread. A worker is started when it is first needed. */
export class BotPool {
  readonly #workers = new Map<Worker, Question | undefined>();
  #waiting: Question[] = [];

  constructor(
    private readonly program: URL,
    private readonly onError: (error: unknown) => void,
  ) {}

  readonly ask: Ask = (situation, budget, answer) => {
    this.#waiting.push({ search: [situation, budget], answer, askedAt: performance.now() });
    this.#handOut();
  };

  async close(): Promise<void> {
    this.#waiting = [];
    await Promise.all([...this.#workers.keys()].map((worker) => worker.terminate()));
  }

  #handOut(): void {
    this.#waiting = this.#waiting.filter(({ askedAt }) => performance.now() - askedAt < STALE_MS);
    const idle = [...this.#workers].find(([, question]) => !question)?.[0];
    const question = idle || this.#workers.size < MOST_WORKERS ? this.#waiting.shift() : undefined;
    if (!question) return;
    const worker = idle ?? this.#start();
    this.#workers.set(worker, question);
    worker.postMessage(question.search);
  }

  #start(): Worker {
    const worker = new Worker(this.program);
    worker.on('message', (choices: Choice[]) => {
      this.#workers.get(worker)?.answer(choices);
      this.#workers.set(worker, undefined);
      this.#handOut();
    });
    worker.on('error', this.onError);
    worker.on('exit', () => this.#workers.delete(worker));
    return worker;
  }
}
