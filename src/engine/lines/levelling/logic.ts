import type { Clear } from '../../events.ts';
import type { Kind } from '../piece.ts';
import type { LinesContext, LinesPlayer } from '../player.ts';
import type { LinesRules } from '../rules.ts';

/** What each kind of levelling provides. */
export interface LevellingLogic {
  /** Gives a new player whatever else it keeps count of. */
  start?(player: LinesPlayer, rules: LinesRules): void;
  /** `clock` is the ticks since the game or the round began. */
  tick?(player: LinesPlayer, clock: number, rules: LinesRules): void;
  /** Before a piece enters. */
  spawn?(player: LinesPlayer, kind: Kind): void;
  /** Gives the points for a clear. Its rows have gone, but it has not been counted. */
  score(player: LinesPlayer, clear: Clear, rules: LinesRules): number;
  /** Once it has been counted and scored. */
  rise(player: LinesPlayer, clear: { lines: number; points: number }, context: LinesContext): void;
}
