import type { ChainsRules } from './chains/rules.ts';
import type { Goal } from './goal.ts';
import type { LinesRules } from './lines/rules.ts';
import type { Pressure } from './match/pressure.ts';

export const GAME_NAMES = ['lines', 'chains'] as const;
export type GameName = (typeof GAME_NAMES)[number];

export const MAX_SEATS = 32;

/** The values of a rule set that a setup puts in place of its preset's. */
export type OverridesOf<Rules extends LinesRules | ChainsRules> = Partial<Omit<Rules, 'game'>>;
export type Overrides = OverridesOf<LinesRules> | OverridesOf<ChainsRules>;

/** A position to start from, in place of an empty field. */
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

/** What finishes a game. Topping out loses it under any of these. */
export type EndRule =
  | { kind: 'none' }
  | { kind: 'lines'; lines: number }
  /** So many garbage rows are to be cleared, of which `shown` are in the well at a time. */
  | { kind: 'dig'; rows: number; shown: number }
  | { kind: 'time'; ticks: number }
  /** Ready-made chains, for so long and for the time that they win. */
  | { kind: 'rush'; ticks: number }
  /** In a well that is four wide, until a combo breaks. */
  | { kind: 'combo' }
  | { kind: 'goal'; goal: Goal }
  /** No piece is dealt. The board resolves, and that is the end. */
  | { kind: 'settled' }
  /** One move, with all that it sets off. */
  | { kind: 'move' }
  /** A match: the last seat that is left wins the round. Under any other rule, several seats race. */
  | { kind: 'rounds'; wins: number };

export interface SeatSetup {
  game: GameName;
  /** The seat's rule set is this preset, with the overrides in place of its own values. */
  preset: string;
  overrides: Overrides;
  board?: Board;
}

/** All that decides a game, apart from what the players do. */
export interface Setup {
  seed: number;
  end: EndRule;
  seats: SeatSetup[];
  /** Attacks in a game with one seat. */
  pressure?: Pressure;
  /**
   * Set in matches from version 1 of the formats. Their attacks arrive as the tick ends, with no
   * entry in the log, and two that cross do not cancel each other.
   */
  instantAttacks?: true;
}
