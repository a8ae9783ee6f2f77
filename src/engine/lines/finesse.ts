import { QUARTER_TURNS } from '../action.ts';
import { keyOfBlocks, makeField, moved, widthOf, type Block, type Field } from '../field.ts';
import { PRESSES, type Press } from '../well.ts';
import {
  blocksOfPiece,
  fits,
  turned,
  type Kind,
  type Piece,
  type RotationSystem,
} from './piece.ts';
import { spawnPointIn, type LinesPlayer } from './player.ts';
import { systemOf } from './rotation.ts';
import type { LinesRules } from './rules.ts';

/** Equal for blocks of one shape over the same columns, at any height. */
function placementOf(blocks: readonly Block[]): string {
  const bottom = Math.min(...blocks.map(({ y }) => y));
  return keyOfBlocks(blocks.map((block) => moved(block, 0, -bottom)));
}

/** The half turn is left out, so that a player without that key can do as well. */
function afterEachPress(system: RotationSystem, open: Field, piece: Piece): Record<Press, Piece> {
  const slid = (from: Piece, dx: number, columns: number): Piece => {
    const next = moved(from, dx, 0);
    return columns > 0 && fits(system, open, next) ? slid(next, dx, columns - 1) : from;
  };
  const turnedBy = (quarters: number) => turned(system, open, piece, quarters)?.piece ?? piece;
  return {
    left: slid(piece, -1, 1),
    right: slid(piece, 1, 1),
    leftWall: slid(piece, -1, Infinity),
    rightWall: slid(piece, 1, Infinity),
    cw: turnedBy(QUARTER_TURNS.cw),
    ccw: turnedBy(QUARTER_TURNS.ccw),
  };
}

export function fewestPresses(
  blocks: readonly Block[],
  { field }: Pick<LinesPlayer, 'field'>,
  rules: LinesRules,
): Press[] | undefined {
  const system = systemOf(rules);
  const open = makeField(widthOf(field), field.length);
  const target = placementOf(blocks);
  const seen = new Set<string>();
  const first = { ...spawnPointIn(open, system), kind: blocks[0].kind as Kind, facing: 0 };
  const queue: [Piece, Press[]][] = [[first, []]];
  for (const [piece, presses] of queue) {
    const state = `${piece.x},${piece.facing}`;
    if (seen.has(state)) continue;
    seen.add(state);
    if (placementOf(blocksOfPiece(system, piece)) === target) return presses;
    const after = afterEachPress(system, open, piece);
    for (const press of PRESSES) queue.push([after[press], [...presses, press]]);
  }
  return undefined;
}
