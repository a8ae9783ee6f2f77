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
import type { ChainsRules } from './rules.ts';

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

/** Moves the next row of released nuisance into the hidden row. A full column loses its share. */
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

/** At a lock outside a match: notes the rows that time has brought since the last. */
export function noteDueRows(player: ChainsPlayer, { garbageInterval }: ChainsRules): void {
  if (garbageInterval === null) return;
  player.garbageDue = Math.max(0, Math.floor(player.tick / garbageInterval) - player.garbageDealt);
  player.garbageDealt += player.garbageDue;
}

/** Puts those rows into the top of the field, from where they fall. What finds no room is lost. */
export function admitDueRows(player: ChainsPlayer): number {
  const { field, garbageDue: rows } = player;
  player.garbageDue = 0;
  if (rows > 0)
    player.field = field.map((row, y) =>
      y < field.length - rows ? row : row.replaceAll(EMPTY, NUISANCE),
    );
  return rows;
}
