import { ACTIONS, QUARTER_TURNS, type Action, type Turn } from '../../action.ts';
import type { Spin } from '../../events.ts';
import { moved } from '../../field.ts';
import { isResting } from '../control.ts';
import { fallRateAt } from '../gravity.ts';
import { lock, resolveBoard } from '../lock.ts';
import { blocksOfPiece, dropped, fits, turned, type Piece } from '../piece.ts';
import type { FallingPiece, LinesContext, LinesPlayer } from '../player.ts';
import { systemOf } from '../rotation.ts';
import { hold, lowestRow, spawn } from '../spawn.ts';
import { spinOf } from '../spin.ts';
import type { TimingLogic } from './logic.ts';

/**
 * Moves the piece to a place where it fits. A new lowest row restarts the lock delay and gives back
 * every reset. Otherwise a move by hand, once the piece has touched the stack, restarts it at the
 * cost of one reset. With no resets left, the piece locks as it touches down.
 */
function moveTo(
  player: LinesPlayer,
  piece: FallingPiece,
  { x, y, facing }: Piece,
  { spin, byHand }: { spin: Spin; byHand: boolean },
  context: LinesContext,
): void {
  const { rules } = context;
  const wasResting = isResting(player, piece, rules);
  Object.assign(piece, { x, y, facing, spin });
  if (rules.lockTicks === null || !rules.falls) return;

  const resting = isResting(player, piece, rules);
  const row = lowestRow(piece, rules);
  if (row < piece.lowest) {
    Object.assign(piece, { lowest: row, resetsUsed: 0, restTicks: 0 });
  } else if (piece.resetsUsed === rules.lockResets) {
    if (resting && !wasResting) lock(player, piece, context);
  } else if (byHand && piece.hasTouched) {
    piece.resetsUsed++;
    piece.restTicks = 0;
  }
  piece.hasTouched ||= resting;
}

function shift(player: LinesPlayer, piece: FallingPiece, dx: number, context: LinesContext) {
  const target = moved(piece, dx, 0);
  if (!fits(systemOf(context.rules), player.field, target)) return false;
  context.emit({ type: 'shift' });
  moveTo(player, piece, target, { spin: 'none', byHand: true }, context);
  return true;
}

function turn(player: LinesPlayer, piece: FallingPiece, way: Turn, context: LinesContext) {
  const { rules, emit } = context;
  if (way === 'half' && !rules.halfTurns) return false;
  const quarters = QUARTER_TURNS[way];
  const result = turned(systemOf(rules), player.field, piece, quarters);
  if (!result) return false;
  const spin = spinOf(player.field, result, quarters, rules);
  emit({ type: 'turn' });
  moveTo(player, piece, result.piece, { spin, byHand: true }, context);
  return true;
}

function lowerOneRow(player: LinesPlayer, piece: FallingPiece, context: LinesContext): void {
  moveTo(player, piece, moved(piece, 0, -1), { spin: 'none', byHand: false }, context);
}

/** In Combo the score is the count, so a drop adds nothing to it. */
function scoreDrop(player: LinesPlayer, points: number, { end }: LinesContext): void {
  if (end.kind !== 'combo') player.score += points;
}

function softDrop(player: LinesPlayer, piece: FallingPiece, context: LinesContext) {
  if (isResting(player, piece, context.rules)) return false;
  piece.gravity = 0;
  scoreDrop(player, context.rules.scoring.softDrop, context);
  context.emit({ type: 'lower' });
  lowerOneRow(player, piece, context);
  return true;
}

function hardDrop(player: LinesPlayer, piece: FallingPiece, context: LinesContext) {
  const system = systemOf(context.rules);
  const rows = piece.y - dropped(system, player.field, piece).y;
  piece.y -= rows;
  if (rows > 0) piece.spin = 'none';
  scoreDrop(player, rows * context.rules.scoring.hardDrop, context);
  context.emit({ type: 'drop', blocks: blocksOfPiece(system, piece), rows });
  lock(player, piece, context);
  return true;
}

function act(player: LinesPlayer, action: Action, context: LinesContext): boolean {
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

function applyGravity(player: LinesPlayer, piece: FallingPiece, context: LinesContext) {
  const { rules, emit } = context;
  const resting = isResting(player, piece, rules);
  if (resting && rules.lockTicks !== null) {
    piece.gravity = 0;
    if (++piece.restTicks >= rules.lockTicks) lock(player, piece, context);
    return;
  }
  const { perTick, perRow } = fallRateAt(rules, player);
  piece.gravity += perTick;
  if (piece.gravity < perRow) return;
  if (resting) return lock(player, piece, context);
  emit({ type: 'fall' });
  for (; piece.gravity >= perRow && !isResting(player, piece, rules); piece.gravity -= perRow) {
    lowerOneRow(player, piece, context);
    if (player.piece !== piece) return;
  }
  piece.gravity %= perRow;
}

export const instant: TimingLogic = {
  actions: ({ halfTurns, hold }) =>
    ACTIONS.filter((action) => (action !== 'half' || halfTurns) && (action !== 'hold' || hold)),
  begin: spawn,
  act,
  tick(player, context) {
    if (player.piece) {
      if (context.rules.falls) applyGravity(player, player.piece, context);
    } else if (--player.wait <= 0) {
      player.wait = 0;
      if (context.end.kind === 'settled') resolveBoard(player, context);
      else spawn(player, context);
    }
  },
};
