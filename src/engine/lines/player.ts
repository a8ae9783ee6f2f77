import type { Spin } from '../events.ts';
import type { Random } from '../random.ts';
import { SPECS } from '../specs.ts';
import type { Context, Player } from '../well.ts';
import type { Kind, Piece } from './piece.ts';
import type { LinesRules } from './rules.ts';

export const WIDTH = SPECS.lines.widths.initial;
export const WELL_HEIGHT = SPECS.lines.heights.initial;
export const FIELD_HEIGHT = WELL_HEIGHT + SPECS.lines.rowsAbove;

export interface FallingPiece extends Piece {
  /** What a lock here would count as. */
  spin: Spin;
  /** Gravity gathered towards the next row, in the units of `FallRate`. */
  gravity: number;
  /** The lowest row that any of its cells has reached. */
  lowest: number;
  hasTouched: boolean;
  restTicks: number;
  resetsUsed: number;
}

export interface LinesPlayer extends Player {
  game: 'lines';
  queue: Kind[];
  piece: FallingPiece | null;
  hold: Kind | null;
  holdSpent: boolean;
  /** Ticks until the next piece, and the rows whose clearing it waits for. */
  wait: number;
  clearedRows: number[];
  /** Clears in a row so far. */
  streak: number;
  lastClearWasDifficult: boolean;
  pieceRandom: Random;
  garbageRandom: Random;
  garbageDealt: number;
  lastHole: number;
  counts: { lines: number; quads: number; spins: number; combo: number; allClears: number };
}

export type LinesContext = Context<LinesRules>;
