import { isOpenAbove } from '../../engine/field.ts';
import { boardOf, ONLY_SEAT, type Game } from '../../engine/game.ts';
import { NO_RESULT, type Result } from '../../engine/mark.ts';
import { SPECS } from '../../engine/specs.ts';
import type { Outlook, Placement } from '../bot.ts';
import { tryMove } from '../follow.ts';

/** Moves with pieces that the player can see. The engine has played them, so the result is certain. */
export interface Line {
  moves: Placement[];
  /** Of the last move. */
  result: Result;
  /** The first move, from 1, whose piece has to be slid under the stack, or 0. */
  tuckAt: number;
  /** The links that it may lead to with pairs that nobody can see yet, or 0. */
  forecast: number;
}

/** A line that clears nothing worth waiting for shows only so many moves. */
const QUIET_MOVES = 3;
const ALL_CLEAR = 1000;

/** The rows cleared, or the links of the chain. */
export const sizeOf = ({ lines, links }: Outlook): number => Math.max(lines ?? 0, links ?? 0);

/** A quad, or a spin that clears rows. Another piece's spin is only named under rules that reward it. */
export const isBigClear = ({ lines = 0, spin, piece }: Outlook): boolean =>
  lines === 4 || (lines > 0 && (spin === 'full' || piece !== undefined));

/** How much a result is worth waiting for. A full spin wins a tie with a quad. */
export function meritOf(result: Result): number {
  if (result.allClear) return ALL_CLEAR;
  if (isBigClear(result)) return result.lines * (result.spin === 'full' ? 5 : 2);
  return result.links > 1 ? result.links : 0;
}

/** A piece that is not the one in hand comes by way of the hold. */
function withHold(game: Game, placement: Placement): Placement {
  const isSingle = SPECS[game.players[ONLY_SEAT].game].lettersPerPiece === 1;
  const isOther = isSingle && boardOf(game, ONLY_SEAT).queue[0] !== placement.blocks[0].kind;
  return { ...placement, hold: placement.hold || isOther };
}

/** Plays placements in a solo game, up to the best that they do. Null if the first is out of reach. */
export function lineOf(start: Game, placements: Iterable<Placement>): Line | null {
  const steps: { move: Placement; result: Result; isTuck: boolean }[] = [];
  let game = start;
  for (const placement of placements) {
    const move = withHold(game, placement);
    const tried = tryMove(game, move);
    if (!tried) break;
    const { field } = game.players[ONLY_SEAT];
    const isTuck = move.spin === 'none' && !isOpenAbove(field, move.blocks);
    steps.push({ move, result: tried.result, isTuck });
    game = tried.game;
  }
  if (steps.length === 0) return null;
  const merits = steps.map(({ result }) => meritOf(result));
  const best = Math.max(...merits);
  const isQuiet = best === 0 && sizeOf(steps[0].result) === 0;
  const last = merits.indexOf(best);
  const shown = steps.slice(0, isQuiet ? QUIET_MOVES : last + 1);
  return {
    moves: shown.map(({ move }) => move),
    result: isQuiet ? NO_RESULT : steps[last].result,
    tuckAt: shown.findIndex(({ isTuck }) => isTuck) + 1,
    forecast: 0,
  };
}
