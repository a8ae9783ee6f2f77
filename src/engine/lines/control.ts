import { moved } from '../field.ts';
import type { Control } from '../well.ts';
import { fallRateAt, ticksARowAt } from './gravity.ts';
import { fits, type Piece } from './piece.ts';
import type { FallingPiece, LinesPlayer } from './player.ts';
import { systemOf } from './rotation.ts';
import type { LinesRules } from './rules.ts';

export function isResting({ field }: LinesPlayer, piece: Piece, rules: LinesRules): boolean {
  return !fits(systemOf(rules), field, moved(piece, 0, -1));
}

function ticksToNextRow(player: LinesPlayer, piece: FallingPiece, rules: LinesRules): number {
  const { perTick, perRow } = fallRateAt(rules, player);
  return Math.ceil((perRow - piece.gravity) / perTick);
}

export function control(player: LinesPlayer, rules: LinesRules): Control {
  const { piece } = player;
  const resting = piece !== null && isResting(player, piece, rules);
  const toNextRow = piece && rules.falls ? ticksToNextRow(player, piece, rules) : Infinity;
  const toLock =
    piece && rules.falls && rules.lockTicks !== null
      ? rules.lockTicks - piece.restTicks
      : toNextRow;
  return {
    resting,
    ticksToLock: resting ? toLock : Infinity,
    ticksToFall: resting ? Infinity : toNextRow,
    softDropTicks: rules.softDropTicks ?? ticksARowAt(rules, player),
  };
}
