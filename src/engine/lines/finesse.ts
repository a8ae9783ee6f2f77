import { QUARTER_TURNS } from '../action.ts';
import { keyOfBlocks, makeField, moved, widthOf, type Block, type Field } from '../field.ts';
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
function afterOnePress(system: RotationSystem, open: Field, piece: Piece): Piece[] {
  const slid = (from: Piece, dx: number, columns: number): Piece => {
    const next = moved(from, dx, 0);
    return columns > 0 && fits(system, open, next) ? slid(next, dx, columns - 1) : from;
  };
  return [
    ...[-1, 1].flatMap((dx) => [slid(piece, dx, 1), slid(piece, dx, Infinity)]),
    ...[QUARTER_TURNS.cw, QUARTER_TURNS.ccw].map(
      (quarters) => turned(system, open, piece, quarters)?.piece ?? piece,
    ),
  ];
}

export function fewestPresses(
  blocks: readonly Block[],
  { field }: LinesPlayer,
  rules: LinesRules,
): number | undefined {
  const system = systemOf(rules);
  const open = makeField(widthOf(field), field.length);
  const target = placementOf(blocks);
  const seen = new Set<string>();
  const first = { ...spawnPointIn(open, system), kind: blocks[0].kind as Kind, facing: 0 };
  const queue: [Piece, number][] = [[first, 0]];
  for (const [piece, presses] of queue) {
    const state = `${piece.x},${piece.facing}`;
    if (seen.has(state)) continue;
    seen.add(state);
    if (placementOf(blocksOfPiece(system, piece)) === target) return presses;
    for (const next of afterOnePress(system, open, piece)) queue.push([next, presses + 1]);
  }
  return undefined;
}
