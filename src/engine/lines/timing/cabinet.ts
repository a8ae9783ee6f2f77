// The timing of the 1998 arcade game. docs/rules.md says where it may be a tick out.
import { moved } from '../../field.ts';
import { isResting } from '../control.ts';
import { fallRateAt } from '../gravity.ts';
import { lock } from '../lock.ts';
import type { FallingPiece } from '../player.ts';
import type { CabinetTiming } from '../rules.ts';
import { fillQueue, spawn } from '../spawn.ts';
import {
  BUTTON_ACTIONS,
  padOf,
  quartersOf,
  readFrame,
  tryShift,
  turnIfPressed,
  type Frame,
} from './by-buttons.ts';
import type { TimingLogic } from './logic.ts';

type CabinetFrame = Frame<CabinetTiming>;

/**
 * Follows the held side, and tells whether a shift is due. A stick cannot point both ways, so of two
 * keys the newer counts.
 */
function charge({ held, counters, timing }: CabinetFrame, builds: boolean): boolean {
  const button = held.findLast((each) => each === 'left' || each === 'right');
  const side = button === 'left' ? -1 : Number(button === 'right');
  const isNew = side !== counters.side;
  counters.side = side;
  if (isNew) counters.das = 0;
  else if (builds && side !== 0) counters.das = Math.min(counters.das + 1, timing.delay);
  return side !== 0 && (isNew || counters.das === timing.delay);
}

function fall(piece: FallingPiece, { player, context }: CabinetFrame, isPushed: boolean): void {
  const { rules, emit } = context;
  const { perTick, perRow } = fallRateAt(rules, player);
  const { y } = piece;
  piece.gravity += isPushed ? Math.max(perTick, perRow) : perTick;
  for (; piece.gravity >= perRow && !isResting(player, piece, rules); piece.gravity -= perRow)
    piece.y--;
  piece.gravity %= perRow;
  if (piece.y === y) return;
  piece.restTicks = 0;
  emit({ type: isPushed ? 'lower' : 'fall' });
}

function steer(piece: FallingPiece, frame: CabinetFrame): void {
  const { player, held, counters, timing, context } = frame;
  const { rules } = context;
  turnIfPressed(piece, frame);
  if (charge(frame, true) && tryShift(piece, counters.side, frame) && counters.das > 0)
    counters.das = timing.delay - timing.interval;
  const isPushed = held.includes('down');
  if (isPushed) counters.soft++;
  fall(piece, frame, isPushed);
  if (!isResting(player, piece, rules)) return;
  if (isPushed || ++piece.restTicks >= (rules.lockTicks ?? 0)) lock(player, piece, context);
}

/** On the tick on which a piece appears, it only takes a held turn and falls. */
function waitForPiece(frame: CabinetFrame): void {
  const { player, held, counters, timing, context } = frame;
  player.wait = Math.max(0, player.wait - 1);
  charge(frame, player.wait > 0 && player.wait < context.rules.entryTicks - timing.flashTicks);
  if (player.wait > 0) return;
  counters.soft = 0;
  spawn(player, context, quartersOf(held));
  if (player.piece) fall(player.piece, frame, false);
}

export const cabinetTiming = (timing: CabinetTiming): TimingLogic => ({
  actions: () => BUTTON_ACTIONS,
  // The first piece waits for the first tick, so that it can be turned as it appears too.
  begin(player, context) {
    padOf(player);
    fillQueue(player, context);
  },
  tick(player, context) {
    const frame = readFrame(player, timing, context);
    if (player.piece) steer(player.piece, frame);
    else waitForPiece(frame);
  },
  // Down locks a piece on the very tick on which it lands it.
  isDownFinal: (player, piece, rules) =>
    isResting(player, piece, rules) || isResting(player, moved(piece, 0, -1), rules),
});
