import { cellAt, EMPTY, widthOf, withBlocks, type Block } from '../field.ts';
import {
  readyToLand,
  takeIncoming,
  totalOf,
  type MatchContext,
  type Garbage,
} from '../match/garbage.ts';
import { shuffled } from '../random.ts';
import type { ChainsPlayer } from './player.ts';
import { NUISANCE, visibleRows } from './resolve.ts';

/** Lines up this turn's nuisance above the field: whole rows, then the rest in distinct columns. */
export function releaseNuisance(
  { field }: ChainsPlayer,
  match: MatchContext,
  most: number,
): number {
  const { garbage } = match;
  if (!garbage.isExposed) return 0;
  garbage.isExposed = false;
  const count = takeIncoming(garbage, Math.min(totalOf(readyToLand(match)), most));
  if (count === 0) return 0;
  const width = widthOf(field);
  const columns = Array.from({ length: width }, (_, x) => x);
  const extra = shuffled(garbage.random, columns).slice(0, count % width);
  garbage.dropping = columns.map((x) => Math.floor(count / width) + (extra.includes(x) ? 1 : 0));
  return count;
}

/** Lets the next row of it into the hidden row. What finds its column full is lost. */
export function admitNuisance(player: ChainsPlayer, garbage: Garbage): Block[] {
  const y = visibleRows(player.field);
  const admitted: Block[] = [];
  garbage.dropping = garbage.dropping.map((count, x) => {
    if (count === 0 || cellAt(player.field, x, y) !== EMPTY) return 0;
    admitted.push({ x, y, kind: NUISANCE });
    return count - 1;
  });
  player.field = withBlocks(player.field, admitted);
  return admitted;
}
