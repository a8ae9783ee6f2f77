import type { GameRunner } from './game-runner.ts';

/** Whatever plays a seat: a person's controls, a bot, or a log that comes from elsewhere. */
export interface Source {
  /** Set if the seat keeps its own time. The runner then leaves its ticks to this source. */
  readonly isRemote?: boolean;
  /** Set while it has nothing to do at the coming ticks, so that the clock may sleep through them. */
  readonly isIdle?: boolean;
  /** Called before and after each tick while the game is live, to make the actions that are due. */
  play(runner: GameRunner, seat: number, time: number): void;
}
