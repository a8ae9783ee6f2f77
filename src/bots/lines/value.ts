import { WIDTH } from '../../engine/lines/player.ts';
import { lookUp } from '../../engine/table.ts';
import {
  below,
  countBits,
  coveredIn,
  fill,
  heightOf,
  removeRows,
  usedRows,
  type Columns,
} from './columns.ts';
import { FULL, kindOf, MINI, shapeOf, spinOf, yOf, type Move } from './move.ts';
import {
  DIFFICULT_CLEARS,
  INCOMING,
  played,
  POSITION_SIZE,
  RISEN,
  SPARE,
  STREAK,
  type Position,
} from './position.ts';
import { I, T } from './shapes.ts';
import { NO_SLOT, slotBetween } from './slots.ts';
import { valueStack } from './stack.ts';
import type { Weights } from './weights.ts';

/** The value of sending one row. */
export const ROW_SENT = 1000;
/** A T-slot may cover cells in this many rows on purpose. */
const ROWS_IN_A_SLOT = 4;
export const DEATH = -100 * ROW_SENT;

/** What a search is after, at one piece of its queue. */
export interface Valuer {
  /** The reward for the move that was just played, which led to `position`. */
  move(move: Move, position: Position): number;
  /** The estimated value of a position. */
  position(position: Position): number;
}

/** What the value of a move depends on, apart from the position. */
interface PlyContext {
  /** The pieces placed before it, and those in the queue after it until a T. */
  ply: number;
  waitForT: number;
  greed: number;
  /** Rows by which the stack is taken to be higher, for what the rival could send later. */
  caution: number;
}

/**
 * How much, in sixteenths, to hold out for big clears. A search that sees only a piece or two cannot
 * count on making them, one in danger needs any row that it can get, and digging is done by singles.
 */
export function greedFor(position: Position, depth: number, weights: Weights): number {
  const height = heightOf(usedRows(position)) + position[INCOMING];
  let covered = 0;
  for (let x = 0; x < WIDTH; x++) covered |= coveredIn(position[x]);
  const forSafety = 2 * (weights.panicHeight - height);
  const forDigging = 16 - weights.urgeToDig * Math.max(0, countBits(covered) - ROWS_IN_A_SLOT);
  return Math.max(0, Math.min(6 * depth, forSafety, forDigging));
}

function valueMove(
  move: Move,
  position: Position,
  { ply, greed }: PlyContext,
  weights: Weights,
): number {
  const { lines, attack, isFatal } = played;
  const spin = spinOf(move);
  const table = spin === FULL ? weights.fullSpin : spin === MINI ? weights.miniSpin : weights.clear;
  const isWastedT = kindOf(move) === T && (spin !== FULL || lines === 0);
  const style = (lines > 0 ? lookUp(table, lines - 1) : 0) + (isWastedT ? weights.wastedT : 0);
  const combo = position[STREAK] > 1 ? weights.combo : 0;
  return (
    attack * (ROW_SENT + weights.later * ply) +
    combo +
    ((style * greed) >> 4) +
    (isFatal ? DEATH : 0)
  );
}

const afterSpin = new Int32Array(POSITION_SIZE);

/** A field with a T-slot is worth something between how it looks now and after the spin. */
function valueField(columns: Columns, garbage: number, waitForT: number, weights: Weights): number {
  const now = valueStack(columns, garbage, weights);
  const slot = slotBetween(columns, 0, WIDTH);
  if (slot === NO_SLOT) return now;

  for (let x = 0; x < WIDTH; x++) afterSpin[x] = columns[x];
  const full = fill(afterSpin, slot);
  const readiness = Math.min(Math.max(countBits(full) - 1, 0), 2);
  const isUpright = shapeOf(slot).width === 2;
  const rows = readiness > 0 ? full : below(isUpright ? 3 : 2) << yOf(slot);
  let gaps = 0;
  for (let x = 0; x < WIDTH; x++) {
    const lacking = rows & ~afterSpin[x];
    // A row with a covered gap will not be filled.
    if (lacking & coveredIn(afterSpin[x])) return now;
    gaps += countBits(lacking);
  }
  removeRows(afterSpin, rows);
  const change = valueStack(afterSpin, garbage, weights) - now;
  return (
    now +
    (((change * weights.slotTrust[readiness]) / 1000) | 0) +
    weights.slot[readiness] +
    weights.slotGap * gaps +
    weights.slotWait * waitForT
  );
}

function valuePosition(
  position: Position,
  { waitForT, caution }: PlyContext,
  weights: Weights,
): number {
  const spare = position[SPARE];
  const run = position[DIFFICULT_CLEARS];
  return (
    valueField(
      position,
      position[INCOMING] + position[RISEN] + caution,
      spare === T ? 0 : waitForT,
      weights,
    ) +
    weights.waiting * position[INCOMING] +
    weights.risen * position[RISEN] +
    (run > 0 ? weights.backToBack + weights.towardsSurge * (run - 1) : 0) +
    (spare === T ? weights.spareT : spare === I ? weights.spareI : 0)
  );
}

export const attacking = (context: PlyContext, weights: Weights): Valuer => ({
  move: (move, position) => valueMove(move, position, context, weights),
  position: (position) => valuePosition(position, context, weights),
});
