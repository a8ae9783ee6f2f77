import { widthOf, type Field } from '../engine/field.ts';
import { startGame } from '../engine/game.ts';
import { LOGIC, modeOf } from '../engine/logic.ts';
import type { GameName, Setup } from '../engine/setup.ts';

/** The bots' fast fields have the usual size only. */
export function knowsField(game: GameName, field: Field): boolean {
  const { widths, heights, rowsAbove } = LOGIC[game];
  return widthOf(field) === widths.initial && field.length === heights.initial + rowsAbove;
}

/** Whether the bots play by the same rules, so that they can judge the game. */
export const isReviewable = (setup: Setup): boolean =>
  !modeOf(setup).unreviewed && knowsField(setup.game, startGame(setup).players[0].field);
