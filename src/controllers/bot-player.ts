import type { ReactiveControllerHost } from 'lit';
import { Driver, type Ask } from '../search/driver.ts';
import { LEVELS } from '../search/levels.ts';
import type { EngineController } from './engine-controller.ts';
import { SearchWorker } from './search-worker.ts';

const SEAT = 1;
const PATIENCE_MS = 5000;
const ATTEMPTS = 2;

/** Plays the rival's seat of a match, as one more source of actions. */
export function seatBot(host: ReactiveControllerHost, engine: EngineController): void {
  const worker = new SearchWorker(host);
  let driver: Driver | undefined;

  const ask: Ask = (situation, budget, answer) => {
    const attempt = async (left: number): Promise<void> => {
      const choices = await worker.run(
        (searches) => searches.think(situation, budget),
        PATIENCE_MS,
      );
      if (choices) answer(choices);
      else if (left > 1 && engine.isLive) await attempt(left - 1);
    };
    void attempt(ATTEMPTS);
  };

  engine.subscribe({
    status: () => {
      const rival = engine.game?.setup.rival;
      driver = rival && new Driver(SEAT, LEVELS[rival.game][rival.level - 1], ask);
    },
    clock: () => {
      const action = engine.status === 'playing' && engine.game && driver?.next(engine.game);
      if (action) engine.act(action, SEAT);
    },
  });
}
