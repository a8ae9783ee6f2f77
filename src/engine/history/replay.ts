import { act, startGame, tick, type Game, type Report } from '../game.ts';
import type { Log, LogMark } from './log.ts';
import type { Setup } from '../setup.ts';

export interface Replay {
  rules: number;
  setup: Setup;
  log: Log;
  /** Its length, since a game may go on after the last action. */
  ticks: number;
}

/** A moment of a game, and how much of the log led to it. */
export interface Moment {
  game: Game;
  mark: LogMark;
}

export const firstMoment = ({ setup, rules }: Pick<Replay, 'setup' | 'rules'>): Moment => ({
  game: startGame(setup, rules),
  mark: { length: 0, tick: 0 },
});

/** Plays `moment` on to the end of the replay, in place, yielding it after each action or tick. */
export function* stepsOf(replay: Replay, moment: Moment, report?: Report): Generator<Moment> {
  const { game } = moment;
  function* ticksUntil(target: number) {
    while (game.tick < target && !game.outcome) {
      tick(game, report);
      yield moment;
    }
  }
  for (const entry of replay.log.entries(moment.mark)) {
    yield* ticksUntil(entry.tick);
    if (game.outcome) return;
    act(game, entry.seat, entry.action, report);
    moment.mark = entry.end;
    yield moment;
  }
  yield* ticksUntil(replay.ticks);
}

export function playOut(replay: Replay, report?: Report): Game {
  const moment = firstMoment(replay);
  const steps = stepsOf(replay, moment, report);
  while (!steps.next().done);
  return moment.game;
}
