import { QUARTER_TURNS, type Action, type Turn } from '../action.ts';
import type { Spin } from '../events.ts';
import { moved } from '../field.ts';
import { classicRowTicks, gravityAt, ROW } from './gravity.ts';
import { lock } from './lock.ts';
import type { LinesMode } from './modes.ts';
import { blocksOfPiece, dropped, fits, turned, type Piece } from './piece.ts';
import { systemOf, type FallingPiece, type LinesContext, type LinesPlayer } from './player.ts';
import { hold, lowestRow } from './spawn.ts';
import { spinOf } from './spin.ts';

const LOCK_TICKS = 30;
const MAX_RESETS = 15;

export function isResting({ field }: LinesPlayer, piece: Piece, mode: LinesMode): boolean {
  return !fits(systemOf(mode), field, moved(piece, 0, -1));
}

/** Puts the piece somewhere that it fits, and keeps the lock timer's books. */
function moveTo(
  player: LinesPlayer,
  piece: FallingPiece,
  { x, y, facing }: Piece,
  { spin, byHand }: { spin: Spin; byHand: boolean },
  context: LinesContext,
): void {
  const { mode } = context;
  const wasResting = isResting(player, piece, mode);
  Object.assign(piece, { x, y, facing, spin });
  if (mode.classic || mode.relaxed) return;

  const resting = isResting(player, piece, mode);
  const row = lowestRow(piece, mode);
  if (row < piece.lowest) {
    Object.assign(piece, { lowest: row, resetsUsed: 0, restTicks: 0 });
  } else if (piece.resetsUsed === MAX_RESETS) {
    if (resting && !wasResting) lock(player, piece, context);
  } else if (byHand && piece.hasTouched) {
    piece.resetsUsed++;
    piece.restTicks = 0;
  }
  piece.hasTouched ||= resting;
}

function shift(player: LinesPlayer, piece: FallingPiece, dx: number, context: LinesContext) {
  const target = moved(piece, dx, 0);
  if (!fits(systemOf(context.mode), player.field, target)) return false;
  context.emit({ type: 'shift' });
  moveTo(player, piece, target, { spin: 'none', byHand: true }, context);
  return true;
}

function turn(player: LinesPlayer, piece: FallingPiece, way: Turn, context: LinesContext) {
  const { mode, emit } = context;
  if (mode.classic && (way === 'half' || piece.kind === 'O')) return false;
  const quarters = QUARTER_TURNS[way];
  const result = turned(systemOf(mode), player.field, piece, quarters);
  if (!result) return false;
  const spin = mode.classic ? 'none' : spinOf(player.field, result, quarters);
  emit({ type: 'turn' });
  moveTo(player, piece, result.piece, { spin, byHand: true }, context);
  return true;
}

function lowerOneRow(player: LinesPlayer, piece: FallingPiece, context: LinesContext): void {
  moveTo(player, piece, moved(piece, 0, -1), { spin: 'none', byHand: false }, context);
}

function softDrop(player: LinesPlayer, piece: FallingPiece, context: LinesContext) {
  if (isResting(player, piece, context.mode)) return false;
  piece.gravity = 0;
  player.score++;
  context.emit({ type: 'lower' });
  lowerOneRow(player, piece, context);
  return true;
}

function hardDrop(player: LinesPlayer, piece: FallingPiece, context: LinesContext) {
  const system = systemOf(context.mode);
  const rows = piece.y - dropped(system, player.field, piece).y;
  piece.y -= rows;
  if (rows > 0) piece.spin = 'none';
  player.score += rows * (context.mode.classic ? 1 : 2);
  context.emit({ type: 'drop', blocks: blocksOfPiece(system, piece), rows });
  lock(player, piece, context);
  return true;
}

export function actOnPiece(player: LinesPlayer, action: Action, context: LinesContext): boolean {
  const { piece } = player;
  if (!piece) return false;
  switch (action) {
    case 'left':
      return shift(player, piece, -1, context);
    case 'right':
      return shift(player, piece, 1, context);
    case 'down':
      return softDrop(player, piece, context);
    case 'drop':
      return hardDrop(player, piece, context);
    case 'hold':
      return hold(player, piece, context);
    default:
      return turn(player, piece, action, context);
  }
}

export function idleTicksOf(player: LinesPlayer, mode: LinesMode): number {
  const { piece, level } = player;
  if (!piece) return player.wait;
  if (mode.relaxed) return Infinity;
  if (mode.classic) return classicRowTicks(level) - piece.gravity;
  if (isResting(player, piece, mode)) return LOCK_TICKS - piece.restTicks;
  return Math.ceil((ROW - piece.gravity) / gravityAt(level));
}

export function applyGravity(player: LinesPlayer, piece: FallingPiece, context: LinesContext) {
  const { mode, emit } = context;
  if (mode.classic) {
    if (++piece.gravity < classicRowTicks(player.level)) return;
    piece.gravity = 0;
    if (isResting(player, piece, mode)) return lock(player, piece, context);
    emit({ type: 'fall' });
    lowerOneRow(player, piece, context);
  } else if (isResting(player, piece, mode)) {
    piece.gravity = 0;
    if (++piece.restTicks >= LOCK_TICKS) lock(player, piece, context);
  } else {
    piece.gravity += gravityAt(player.level);
    if (piece.gravity >= ROW) emit({ type: 'fall' });
    for (; piece.gravity >= ROW && !isResting(player, piece, mode); piece.gravity -= ROW) {
      lowerOneRow(player, piece, context);
      if (player.piece !== piece) return;
    }
    piece.gravity %= ROW;
  }
}
