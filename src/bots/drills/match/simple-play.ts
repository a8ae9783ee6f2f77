// A plain player, for the rival and for finding a way to dig out. The bots are not used, since tuning
// them would change what a seed deals.
import { landingsOf } from '../../../engine/chains/landings.ts';
import { spawnPoint } from '../../../engine/chains/pair.ts';
import { NUISANCE, resolve } from '../../../engine/chains/resolve.ts';
import {
  blocksOf,
  cellAt,
  columnHeights,
  EMPTY,
  withBlocks,
  type Block,
  type Field,
} from '../../../engine/field.ts';
import { boardOf } from '../../../engine/game.ts';
import { GARBAGE } from '../../../engine/lines/garbage.ts';
import { fullRows, withoutFullRows } from '../../../engine/lines/lock.ts';
import type { GameName } from '../../../engine/setup.ts';
import { sumOf } from '../../../engine/table.ts';
import { plainPlacement } from '../../bot.ts';
import { dropsOn } from '../../puzzles/stacker.ts';
import type { Choose } from './hand.ts';
import { garbageIn } from './judge.ts';

export interface Drop {
  blocks: Block[];
  /** What it leaves, and the rows that it clears or the links that it sets off. */
  field: Field;
  size: number;
}

/** Every plain drop of a piece. */
export function dropsOf(game: GameName, field: Field, piece: string): Drop[] {
  return (game === 'lines' ? dropsOn : landingsOf)(field, piece).map((blocks) => {
    const landed = withBlocks(field, blocks);
    if (game === 'lines')
      return { blocks, field: withoutFullRows(landed), size: fullRows(landed).length };
    const { field: left, links } = resolve(landed);
    return { blocks, field: left, size: links.length };
  });
}

/** Counts garbage most, then gaps that are covered, what lies over the next hole, and steps in the surface. */
function clutterOfLines(field: Field): number {
  const heights = columnHeights(field);
  const top = field.findLastIndex((row) => row.includes(GARBAGE));
  const gaps = heights.map(
    (height, x) => field.slice(top + 1, height).filter((row) => row[x] === EMPTY).length,
  );
  const overHole = top < 0 ? 0 : Math.max(0, heights[field[top].indexOf(EMPTY)] - top - 1);
  const steps = heights.slice(1).map((height, x) => Math.min(4, Math.abs(height - heights[x])));
  const above = heights.map((height) => Math.max(0, height - top - 2) ** 2);
  return (
    40 * garbageIn('lines', field) + 14 * sumOf(gaps) + 8 * overHole + sumOf(steps) + sumOf(above)
  );
}

/** Counts nuisance most, then height where pairs enter, and likes colours that touch. */
function clutterOfChains(field: Field): number {
  const coloured = blocksOf(field).filter(({ kind }) => kind !== NUISANCE);
  const touching = coloured.flatMap(({ x, y, kind }) =>
    [cellAt(field, x + 1, y), cellAt(field, x, y + 1)].filter((cell) => cell === kind),
  );
  const entry = spawnPoint(field);
  const risks = columnHeights(field).map(
    (height, x) => Math.max(0, height - entry.y + 3) ** 2 * (x === entry.x ? 8 : 1),
  );
  return 12 * garbageIn('chains', field) + 2 * coloured.length - 3 * touching.length + sumOf(risks);
}

export const clutterOf = (game: GameName, field: Field): number =>
  game === 'lines' ? clutterOfLines(field) : clutterOfChains(field);

/** Lowest cost first. */
export const cheapestFirst = <T>(items: T[], costOf: (item: T) => number): T[] =>
  items
    .map((item) => ({ item, cost: costOf(item) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ item }) => item);

const PIECES_SEEN = 3;
const LINES_KEPT = 5;

/** Digs by what a player can see: the piece in hand and the next two. */
export const digging: Choose = (game, seat) => {
  const { field, game: name } = game.players[seat];
  let lines: Drop[][] = [[]];
  for (const piece of boardOf(game, seat).queue.slice(0, PIECES_SEEN)) {
    const longer = lines.flatMap((line) =>
      dropsOf(name, line.at(-1)?.field ?? field, piece).map((drop) => [...line, drop]),
    );
    const costOf = (line: Drop[]) => clutterOf(name, line[line.length - 1].field);
    lines = cheapestFirst(longer, costOf).slice(0, LINES_KEPT);
  }
  return lines.map(([first]) => plainPlacement(first.blocks));
};
