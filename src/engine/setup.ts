import type { Goal } from './goal.ts';

export const GAME_NAMES = ['lines', 'chains'] as const;
export type GameName = (typeof GAME_NAMES)[number];

export const OPTION_NAMES = ['level', 'colours', 'endless'] as const;
export type OptionName = (typeof OPTION_NAMES)[number];
export type Options = Partial<Record<OptionName, number>>;

/** A position to start from, in place of the mode's empty field. */
export interface Board {
  width: number;
  /** Visible rows. */
  height: number;
  /** Board text: from the top down. */
  rows: string[];
  /** Dealt before any random piece. */
  queue: string[];
  hold: string | null;
}

export const PUZZLE_MODE = 'puzzle';
export const MATCH_MODE = 'versus';
export const BOT_LEVELS = [1, 2, 3, 4, 5] as const;

/** The other player of a match. */
export interface Rival {
  game: GameName;
  level: number;
}

/** All that decides a game, apart from what the players do. */
export interface Setup {
  game: GameName;
  mode: string;
  options: Options;
  seed: number;
  board?: Board;
  /** In a puzzle, and only there. */
  goal?: Goal;
  rival?: Rival;
}
