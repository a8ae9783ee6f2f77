import type { Spin } from '../events.ts';
import type { Random } from '../random.ts';
import type { Context, Player } from '../well.ts';
import { CLASSIC } from './classic.ts';
import type { LinesMode } from './modes.ts';
import type { Kind, Piece, RotationSystem } from './piece.ts';
import { SRS } from './srs.ts';

export const WIDTH = 10;
export const WELL_HEIGHT = 20;
export const FIELD_HEIGHT = 40;

export interface FallingPiece extends Piece {
  /** What a lock here would count as. */
  spin: Spin;
  /** Gravity gathered towards the next row: parts of a row, or ticks in Classic. */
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

export type LinesContext = Context<LinesMode>;

export const systemOf = (mode: LinesMode): RotationSystem => (mode.classic ? CLASSIC : SRS);
