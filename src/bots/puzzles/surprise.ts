import { withBlocks, type Block, type Field } from '../../engine/field.ts';
import { withoutFullRows } from '../../engine/lines/lock.ts';
import type { Placement } from '../bot.ts';
import { holes, roughness } from '../review/measures.ts';
import { dropsOn } from './stacker.ts';

const fieldAfter = (field: Field, piece: Block[]) => withoutFullRows(withBlocks(field, piece));

/** What a player dislikes at first sight: holes, bumps and height. */
function untidiness(field: Field, piece: Block[]): number {
  const after = fieldAfter(field, piece);
  return 8 * holes(after) + roughness(after) + 2 * Math.max(...piece.map(({ y }) => y));
}

/**
 * How unlikely a tidy player is to come upon a solution: for each move but the last, its place
 * among the drops by how good they look, all multiplied together. It is 1 if the plain moves solve it.
 */
export function surpriseOf(start: Field, solution: readonly Placement[]): number {
  let field = start;
  let surprise = 1;
  for (const { blocks } of solution.slice(0, -1)) {
    const own = untidiness(field, blocks);
    surprise *=
      1 + dropsOn(field, blocks[0].kind).filter((drop) => untidiness(field, drop) < own).length;
    field = fieldAfter(field, blocks);
  }
  return surprise;
}
