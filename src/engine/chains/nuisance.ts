import { cellAt, EMPTY, widthOf, withBlocks, type Block } from '../field.ts';
import {
  readyAttacks,
  takeIncoming,
  totalOf,
  type MatchContext,
  type Garbage,
} from '../match/garbage.ts';
import { shuffled } from '../random.ts';
import type { ChainsPlayer } from './player.ts';
import { NUISANCE, visibleRows } from './resolve.ts';

export const MOST_NUISANCE_A_TURN = 30;

/** Lines up this turn's nuisance above the field: whole rows, then the rest in distinct columns. */
export function releaseNuisance({ field }: ChainsPlayer, front: MatchContext): number {
  const { side } = front;
  if (!side.isExposed) return 0;
  side.isExposed = false;
  const count = takeIncoming(side, Math.min(totalOf(readyAttacks(front)), MOST_NUISANCE_A_TURN));
  if (count === 0) return 0;
  const width = widthOf(field);
  const columns = Array.from({ length: width }, (_, x) => x);
  const extra = shuffled(side.random, columns).slice(0, count % width);
  side.dropping = columns.map((x) => Math.floor(count / width) + (extra.includes(x) ? 1 : 0));
  return count;
}

/** Lets the next row of it into the hidden row. What finds its column full is lost. */
export function admitNuisance(player: ChainsPlayer, side: Garbage): Block[] {
  const y = visibleRows(player.field);
  const admitted: Block[] = [];
  side.dropping = side.dropping.map((count, x) => {
    if (count === 0 || cellAt(player.field, x, y) !== EMPTY) return 0;
    admitted.push({ x, y, kind: NUISANCE });
    return count - 1;
  });
  player.field = withBlocks(player.field, admitted);
  return admitted;
}
