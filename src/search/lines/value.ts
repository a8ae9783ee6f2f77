import { WIDTH } from '../../engine/lines/player.ts';
import { below, countBits, fill, heightOf, removeRows, type Columns } from './columns.ts';
import { FULL, kindOf, MINI, shapeOf, spinOf, yOf, type Move } from './move.ts';
import {
  BACK_TO_BACK,
  INCOMING,
  played,
  POSITION_SIZE,
  RISEN,
  SPARE,
  type Position,
} from './position.ts';
import { I, T } from './shapes.ts';
import { findSlot, NO_SLOT } from './slots.ts';
import { valueStack } from './stack.ts';
import { WEIGHTS } from './weights.ts';

/** The value of sending one row. */
export const ROW_SENT = 1000;
const DEATH = -100 * ROW_SENT;

/** The reward for the move that was just played. */
export function valueMove(move: Move): number {
  const { lines, attack, isFatal } = played;
  const spin = spinOf(move);
  let value = attack * ROW_SENT + (isFatal ? DEATH : 0);
  if (kindOf(move) === T && (spin !== FULL || lines === 0)) value += WEIGHTS.wastedT;
  if (lines === 0) return value;
  const table = spin === FULL ? WEIGHTS.fullSpin : spin === MINI ? WEIGHTS.miniSpin : WEIGHTS.clear;
  return value + table[Math.min(lines, table.length) - 1];
}

const afterSpin = new Int32Array(POSITION_SIZE);

/** A field with a T-slot is worth something between how it looks now and after the spin. */
function valueField(columns: Columns, garbage: number, waitForT: number): number {
  const now = valueStack(columns, garbage);
  const slot = findSlot(columns);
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
    if (lacking & below(heightOf(afterSpin[x]))) return now;
    gaps += countBits(lacking);
  }
  removeRows(afterSpin, rows);
  const change = valueStack(afterSpin, garbage) - now;
  return (
    now +
    (((change * WEIGHTS.slotTrust[readiness]) / 1000) | 0) +
    WEIGHTS.slot[readiness] +
    WEIGHTS.slotGap * gaps +
    WEIGHTS.slotWait * waitForT
  );
}

/** What a position promises. `waitForT` is the number of pieces in the queue before a T. */
export function valuePosition(position: Position, waitForT: number): number {
  const spare = position[SPARE];
  return (
    valueField(position, position[INCOMING] + position[RISEN], spare === T ? 0 : waitForT) +
    WEIGHTS.backToBack * position[BACK_TO_BACK] +
    (spare === T ? WEIGHTS.spareT : spare === I ? WEIGHTS.spareI : 0)
  );
}
