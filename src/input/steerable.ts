import type { Action } from '../engine/action.ts';
import type { Control } from '../engine/well.ts';

/** One seat of the running game, as input sees it. Times are on the clock of `event.timeStamp`. */
export interface Steerable {
  /** Plays the ticks that were due before `time`, so that an action lands between the right two. */
  catchUp(time: number): void;
  /** When the page last came out of a freeze. */
  readonly stallEnd: number;
  /** Whether the action changed anything. */
  act(action: Action): boolean;
  /** Null while there is no piece to steer: in a countdown, between pieces, paused or over. */
  readonly control: Control | null;
}
