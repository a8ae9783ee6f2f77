import { ONLY_SEAT } from '../../../engine/game.ts';
import type { Board, GameName, Setup } from '../../../engine/setup.ts';
import type { Placement } from '../../bot.ts';

/** By the names in their addresses. */
export const SKILLS = {
  lines: ['cancel', 'timing', 'finish', 'recover'],
  chains: ['cancel', 'timing', 'harass', 'finish', 'recover'],
} as const;
export type SkillOf<Game extends GameName> = (typeof SKILLS)[Game][number];
export type Skill = SkillOf<GameName>;

export const OWN_SEAT = ONLY_SEAT;
export const RIVAL_SEAT = 1;

/** Amounts are rows or nuisance. */
export type Aim =
  /** Nothing of the rival's attack lands. */
  | { kind: 'cancel' }
  /** So much is left of the player's attacks, once both sides have cancelled. */
  | { kind: 'send'; amount: number }
  /** So much reaches the rival, who has to take it or spend a chain on it. */
  | { kind: 'hit'; amount: number }
  | { kind: 'win' }
  /** So much garbage is cleared. */
  | { kind: 'dig'; amount: number };

export interface Rival {
  board: Board;
  /** The move that it attacks with, which is its first, and the tick at which it begins that. */
  attack?: { move: Placement; tick: number };
}

/** What a round against a rival asks of the player. */
export interface MatchTask {
  aim: Aim;
  /** The links of the main chain, which has to be left ready to fire. */
  spares?: number;
  /** The player has to see for themselves whether to cancel or to send, so the aim is not shown. */
  isChoice?: boolean;
  /** The time allowed. */
  ticks: number;
  rival: Rival;
}

export interface MatchExercise {
  game: GameName;
  board: Board;
  /** It deals the pieces after the boards' own, and places the garbage. */
  seed?: number;
  match: MatchTask;
}

/** One round by the standard rules. Nothing falls by itself, since the rival and the clock press enough. */
export const setupOfMatch = ({ game, board, seed = 0, match }: MatchExercise): Setup => ({
  seed,
  end: { kind: 'rounds', wins: 1 },
  seats: [board, match.rival.board].map((each) => ({
    game,
    preset: 'standard',
    overrides: { falls: false },
    board: each,
  })),
});
