import { isAction, isTurn } from '../../engine/action.ts';
import { act, tickSeat } from '../../engine/game.ts';
import type { Log } from '../../engine/history/log.ts';
import type { LoggedMove } from '../moves.ts';

/** Nobody taps as fast as this, so such a move came from a held key. */
const REPEAT_TICKS = 5;

/** Estimates the sideways and turning presses that a move took, since a log holds only actions. */
export function pressesIn(
  { game: start, marks, end }: LoggedMove,
  log: Log,
  seat: number,
): number | undefined {
  const game = structuredClone(start);
  let presses = 0;
  let run = { way: '', length: 0, tick: 0 };
  for (const entry of log.entries(marks[seat])) {
    const { kind, tick } = entry;
    if (entry.end.length > end.length || kind === 'drop') break;
    if (!isAction(kind)) return undefined;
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
