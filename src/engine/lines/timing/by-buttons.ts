// What the timings that read buttons have in common.
import { QUARTER_TURNS, type Action } from '../../action.ts';
import { readButtons, type Button, type Reading } from '../../buttons.ts';
import { moved } from '../../field.ts';
import { fits, turned } from '../piece.ts';
import type { Counters, FallingPiece, LinesContext, LinesPlayer } from '../player.ts';
import { systemOf } from '../rotation.ts';

export const BUTTON_ACTIONS: readonly Action[] = ['left', 'right', 'down', 'cw', 'ccw'];

/** All that one tick works with. */
export interface Frame<T> extends Reading {
  player: LinesPlayer;
  counters: Counters;
  timing: T;
  context: LinesContext;
}

/** The player's buttons and counters, which are made when they are first needed. */
export const padOf = (player: LinesPlayer) => ({
  buttons: (player.buttons ??= { held: [], changes: [] }),
  counters: (player.counters ??= { das: 0, side: 0, soft: 0, push: 0, hang: 0 }),
});

export function readFrame<T>(player: LinesPlayer, timing: T, context: LinesContext): Frame<T> {
  const { buttons, counters } = padOf(player);
  const { held, pressed } = readButtons(buttons);
  return { held, pressed, player, counters, timing, context };
}

/** The clockwise quarter turns that these buttons ask for. Clockwise wins over the other. */
export function quartersOf(buttons: readonly Button[]): number {
  if (buttons.includes('cw')) return QUARTER_TURNS.cw;
  return buttons.includes('ccw') ? QUARTER_TURNS.ccw : 0;
}

export function turnIfPressed(piece: FallingPiece, frame: Frame<unknown>): void {
  const { player, pressed, context } = frame;
  const quarters = quartersOf(pressed);
  const result = quarters > 0 && turned(systemOf(context.rules), player.field, piece, quarters);
  if (!result) return;
  Object.assign(piece, result.piece);
  context.emit({ type: 'turn' });
}

/** Tells whether the piece could move. */
export function tryShift(piece: FallingPiece, dx: number, frame: Frame<unknown>): boolean {
  const { player, context } = frame;
  if (!fits(systemOf(context.rules), player.field, moved(piece, dx, 0))) return false;
  piece.x += dx;
  context.emit({ type: 'shift' });
  return true;
}
