import type { ReactiveControllerHost } from 'lit';
import { BotWorker } from '../../../widgets/bot-worker.ts';
import type { Assignment } from '../exercise/assignment.ts';
import type { Drill } from './drill.ts';
import type { Deal } from './schedule.ts';

const keyOf = ({ item, seed }: Deal) => `${item} ${seed}`;

/** Makes a drill's exercises in the worker, those that may come next ahead of time. */
export class Dealer {
  readonly #worker: BotWorker;
  #ready = new Map<string, Promise<Assignment>>();

  constructor(host: ReactiveControllerHost) {
    this.#worker = new BotWorker(host);
  }

  async take(make: Drill['make'], deal: Deal): Promise<Assignment> {
    const ready = this.#ready.get(keyOf(deal));
    this.#ready.delete(keyOf(deal));
    return ready ?? make(deal, this.#worker);
  }

  prepare(make: Drill['make'], deals: Deal[]): void {
    const ready = new Map<string, Promise<Assignment>>();
    for (const deal of deals) {
      const exercise = ready.get(keyOf(deal)) ?? this.take(make, deal);
      // A failure shows if the exercise is taken.
      exercise.catch(() => undefined);
      ready.set(keyOf(deal), exercise);
    }
    this.#ready = ready;
  }
}
