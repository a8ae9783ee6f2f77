import type { ChainsRules } from './chains/rules.ts';
import type { Goal } from './goal.ts';
import type { LinesRules } from './lines/rules.ts';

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
  /**
   * A match: the last seat that is left wins the round, or with `byScore` the highest score does. Under
   * any other rule, several seats race.
   */
  | { kind: 'rounds'; wins: number; byScore?: true };

export const isScoreMatch = (end: EndRule): boolean =>
  end.kind === 'rounds' && end.byScore === true;

/** Attacks on a player who has no rival. */
export interface Pressure {
  /** Rows a minute, of garbage or of nuisance, and the rows in each attack. */
  rate: number;
  burst: number;
  /**
   * In per cent. In Lines, the chance that a row has a new hole. In Chains, the chance that an attack
   * at the set rate is not of whole rows.
   */
  mess: number;
  /** The share of the player's own attacks that comes back, in per cent. */
  backfire: number;
}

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
  /** Only in a game with one seat. */
  pressure?: Pressure;
  /**
   * Set in matches from version 1 of the formats. Their attacks arrive as the tick ends, with no
   * entry in the log, and two that cross do not cancel each other.
   */
  instantAttacks?: true;
}
