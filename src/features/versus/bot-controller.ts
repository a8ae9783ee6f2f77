import type { ReactiveControllerHost } from 'lit';
import { BotSource, type Ask } from '../../runtime/bot-source.ts';
import { LEVELS } from '../../bots/levels.ts';
import type { EngineController } from '../../components/engine-controller.ts';
import { BotWorker } from '../../ui/bot-worker.ts';

const SEAT = 1;
const TIMEOUT_MS = 5000;
const ATTEMPTS = 2;
/** Attacks cross and ripen without an event, so a match must not sleep longer than this. */
const LONGEST_SLEEP_TICKS = 4;

/** Plays the rival's seat of a match, as one more source of actions. */
export function seatBot(host: ReactiveControllerHost, engine: EngineController): void {
  const worker = new BotWorker(host);
  let driver: BotSource | undefined;

  const ask: Ask = (situation, budget, answer) => {
    const attempt = async (left: number): Promise<void> => {
      const choices = await worker.run('think', [situation, budget], { timeoutMs: TIMEOUT_MS });
      if (choices) answer(choices);
      else if (left > 1 && engine.isLive) await attempt(left - 1);
    };
    void attempt(ATTEMPTS);
  };

  engine.subscribe({
    status: () => {
      const rival = engine.game?.setup.rival;
      if (rival) driver = new BotSource(SEAT, LEVELS[rival.game][rival.level - 1], ask);
    },
    patience: () =>
      Math.min((engine.game && driver?.idleTicks(engine.game)) ?? Infinity, LONGEST_SLEEP_TICKS),
    clock: () => {
      const action = engine.status === 'playing' && engine.game && driver?.next(engine.game);
      if (action) engine.act(action, SEAT);
    },
  });
}
