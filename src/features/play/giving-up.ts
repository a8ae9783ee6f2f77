import { isRace, modeOf, TOGETHER_MODE, type ModeName } from '../../catalogue/catalogue.ts';
import type { Variant } from '../../catalogue/variant.ts';
import { isOver, type Game } from '../../engine/game.ts';

export const isAgainstClock = (mode: ModeName, { setup }: Game): boolean =>
  isRace(mode) || 'ticks' in setup.end;

/**
 * What a game leaves in the records if it is given up now. One against the clock leaves nothing,
 * since players start those again and again.
 */
export function recordIfGivenUp(variant: Variant, game: Game): 'loss' | 'score' | 'nothing' {
  const { ranking, isPractice } = modeOf(variant);
  // A practice game that is lost waits for an undo, so it is filed only now.
  if (isOver(game)) return isPractice ? 'score' : 'nothing';
  // Of two people, neither is known to be the one who gave up.
  if (variant.mode === TOGETHER_MODE) return 'nothing';
  const hasBegun = game.players[variant.seat].pieces > 0;
  if (hasBegun && game.match) return 'loss';
  return hasBegun && ranking && !isAgainstClock(variant, game) ? 'score' : 'nothing';
}
