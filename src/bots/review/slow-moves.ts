// What costs time in a race: presses that were not needed, and pauses.

import { isAction, isTurn } from '../../engine/action.ts';
import { isOpenAbove } from '../../engine/field.ts';
import { act, tickSeat } from '../../engine/game.ts';
import type { Log } from '../../engine/history/log.ts';
import { LOGIC } from '../../engine/logic.ts';
import type { Mark } from '../../engine/mark.ts';
import { rulesAt } from '../../engine/seat.ts';
import type { Move } from '../moves.ts';

/** Nobody taps as fast as this, so such a move came from a held key. */
const REPEAT_TICKS = 5;
/** A pause is this many times the usual move, and at least this much longer. */
const PAUSE_TIMES = 2.5;
const PAUSE_TICKS = 45;

/** Estimates the sideways and turning presses that a move took, since a log holds only actions. */
function pressesIn({ start, end }: Move, log: Log, seat: number): number | null {
  const game = structuredClone(start.game);
  let presses = 0;
  let run = { way: '', length: 0, tick: 0 };
  for (const entry of log.entries(start.marks[seat])) {
    const { kind, tick } = entry;
    if (entry.end.length > end.length || kind === 'drop') break;
    if (!isAction(kind)) return null;
    // The piece has to be at its true height for the stack to stop a slide.
    while (game.players[seat].tick < tick && tickSeat(game, seat));
    act(game, seat, kind);
    if (kind === 'down') continue;
    if (kind === 'hold') presses = run.length = 0;
    else presses++;
    if (kind === 'hold' || isTurn(kind)) continue;
    const isRepeat = kind === run.way && run.length > 0 && tick - run.tick <= REPEAT_TICKS;
    run = { way: kind, length: kind === run.way ? run.length + 1 : 1, tick };
    // A slide that ends at the wall or the stack was one press.
    if (isRepeat && !act(structuredClone(game), seat, kind)) presses -= run.length - 1;
  }
  return presses;
}

export function finesseFault(move: Move, log: Log, seat: number): Mark | null {
  const { game } = move.start;
  const player = game.players[seat];
  const { blocks, spin } = move.placement;
  const isOpen = spin === 'none' && isOpenAbove(player.field, blocks);
  const presses = isOpen && LOGIC[player.game].fewestPresses?.(blocks, player, rulesAt(game, seat));
  const made = presses && pressesIn(move, log, seat);
  if (!presses || !made || made <= presses.length) return null;
  return {
    grade: 'slow',
    reason: 'finesse',
    before: 0,
    after: made,
    best: presses.length,
    cells: [],
    presses,
  };
}

export const usualTicks = (moves: readonly Move[]): number =>
  moves.map(({ ticks }) => ticks).sort((a, b) => a - b)[moves.length >> 1];

export function pauseIn({ ticks }: Move, usual: number): Mark | null {
  if (ticks < Math.max(PAUSE_TIMES * usual, usual + PAUSE_TICKS)) return null;
  return { grade: 'slow', reason: 'pause', before: 0, after: ticks, best: usual, cells: [] };
}
