import { draw, shuffled } from '../random.ts';
import type { LinesMode } from './modes.ts';
import { blocksOfPiece, fits, KINDS, type Kind, type Piece } from './piece.ts';
import { systemOf, type LinesContext, type LinesPlayer } from './player.ts';

export const previewsOf = (mode: LinesMode): number => (mode.classic ? 1 : 5);

export function lowestRow(piece: Piece, mode: LinesMode): number {
  return Math.min(...blocksOfPiece(systemOf(mode), piece).map(({ y }) => y));
}

function takeNext({ queue, pieceRandom }: LinesPlayer, mode: LinesMode): Kind {
  while (!mode.finite && queue.length <= previewsOf(mode)) {
    if (mode.classic) queue.push(KINDS[draw(pieceRandom, KINDS.length)]);
    else queue.push(...shuffled(pieceRandom, KINDS));
  }
  return queue.splice(0, 1)[0];
}

function enter(player: LinesPlayer, kind: Kind, mode: LinesMode): void {
  const system = systemOf(mode);
  const piece = { ...system.spawn, kind, facing: 0 };
  if (!fits(system, player.field, piece)) {
    player.piece = null;
    player.outcome = 'lost';
    return;
  }
  if (!mode.classic && fits(system, player.field, { ...piece, y: piece.y - 1 })) piece.y--;
  player.piece = {
    ...piece,
    spin: 'none',
    gravity: 0,
    lowest: lowestRow(piece, mode),
    hasTouched: !fits(system, player.field, { ...piece, y: piece.y - 1 }),
    restTicks: 0,
    resetsUsed: 0,
  };
}

export function spawn(player: LinesPlayer, { mode, emit }: LinesContext): void {
  player.clearedRows = [];
  if (mode.finite && player.queue.length === 0 && player.hold) {
    player.queue.push(player.hold);
    player.hold = null;
  }
  if (mode.finite && player.queue.length === 0) player.outcome = 'lost';
  else enter(player, takeNext(player, mode), mode);
  if (player.piece) emit({ type: 'spawn' });
}

export const canHold = ({ holdSpent, hold, queue }: LinesPlayer, mode: LinesMode): boolean =>
  !mode.classic && !holdSpent && (!mode.finite || hold !== null || queue.length > 0);

export function hold(player: LinesPlayer, piece: Piece, { mode, emit }: LinesContext): boolean {
  if (!canHold(player, mode)) return false;
  enter(player, player.hold ?? takeNext(player, mode), mode);
  player.hold = piece.kind;
  player.holdSpent = true;
  emit({ type: 'hold' });
  return true;
}
