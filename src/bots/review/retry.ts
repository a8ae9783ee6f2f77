import { keyOfBlocks } from '../../engine/field.ts';
import type { Placement } from '../bot.ts';
import type { Move } from '../moves.ts';
import type { Retry } from './findings.ts';
import { judge, REVIEW_BUDGETS, type Reviewed } from './judge.ts';

/** A move that costs less than this is as good as the bot's. */
const BEST = 0.25;

/** Judges another placement of a marked move's piece, as the review would have. */
export function judgeRetry(move: Move, placement: Placement, reviewed: Reviewed): Retry {
  if (keyOfBlocks(placement.blocks) === keyOfBlocks(move.placement.blocks))
    return { grade: 'same' };
  const { game } = move.game.players[reviewed.seat];
  const { cost, fault } = judge({ ...move, placement }, reviewed, REVIEW_BUDGETS[game]);
  if (cost < 1) return { grade: cost < BEST ? 'best' : 'sound' };
  return { grade: 'mistake', mark: fault && { grade: 'mistake', ...fault } };
}
