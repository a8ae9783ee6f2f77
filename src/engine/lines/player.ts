import type { Spin } from '../events.ts';
import { moved, widthOf, type Field, type Point } from '../field.ts';
import type { Random } from '../random.ts';
import { SPECS } from '../specs.ts';
import type { Context, Player } from '../well.ts';
import type { Kind, Piece, RotationSystem } from './piece.ts';
import type { PieceRandom } from './randomiser.ts';
import type { LinesRules } from './rules.ts';

/** The usual size, which boards and bots have. A rule set may give another. */
export const WIDTH = SPECS.lines.widths.initial;
export const WELL_HEIGHT = SPECS.lines.heights.initial;
export const FIELD_HEIGHT = WELL_HEIGHT + SPECS.lines.rowsAbove;

export const wellHeightOf = (field: Field): number => field.length - SPECS.lines.rowsAbove;

/** Where a new piece's pivot is. A rotation system gives that for a well of the usual size. */
export const spawnPointIn = (field: Field, { spawn }: RotationSystem): Point =>
  moved(spawn, Math.floor((widthOf(field) - WIDTH) / 2), wellHeightOf(field) - WELL_HEIGHT);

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

/** What the timings that read buttons count, in ticks. Each says how. */
export interface Counters {
  /** The charge of a held side. */
  das: number;
  /** Which side that is: -1, 1, or 0 for none. */
  side: number;
  /** For down. */
  soft: number;
  /** The rows that down has pushed the piece without a break. */
  push: number;
  /** What is left of the first piece's wait. */
  hang: number;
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
  /** Difficult clears since the last plain one. The back-to-back count is one less. */
  difficultClears: number;
  /** What time has added to gravity. */
  extraGravity: number;
  pieceRandom: PieceRandom;
  garbageRandom: Random;
  garbageDealt: number;
  lastHole: number;
  counters?: Counters;
  counts: { lines: number; quads: number; spins: number; combo: number; allClears: number };
}

export type LinesContext = Context<LinesRules>;
