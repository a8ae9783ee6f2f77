import { QUARTER_TURNS } from '../action.ts';
import { keyOfBlocks, makeField, moved, type Block } from '../field.ts';
import { blocksOfPiece, fits, turned, type Kind, type Piece } from './piece.ts';
import { FIELD_HEIGHT, WIDTH } from './player.ts';
import { SRS } from './srs.ts';

const OPEN_FIELD = makeField(WIDTH, FIELD_HEIGHT);

/** Equal for blocks of one shape over the same columns, at any height. */
function placementOf(blocks: readonly Block[]): string {
  const bottom = Math.min(...blocks.map(({ y }) => y));
  return keyOfBlocks(blocks.map((block) => moved(block, 0, -bottom)));
}

function slid(piece: Piece, dx: number, columns: number): Piece {
  const next = moved(piece, dx, 0);
  return columns > 0 && fits(SRS, OPEN_FIELD, next) ? slid(next, dx, columns - 1) : piece;
}

/** The half turn is left out, so that a player without that key can do as well. */
function afterOnePress(piece: Piece): Piece[] {
  return [
    ...[-1, 1].flatMap((dx) => [slid(piece, dx, 1), slid(piece, dx, WIDTH)]),
    ...[QUARTER_TURNS.cw, QUARTER_TURNS.ccw].map(
      (quarters) => turned(SRS, OPEN_FIELD, piece, quarters)?.piece ?? piece,
    ),
  ];
}

export function fewestPresses(blocks: readonly Block[]): number | undefined {
  const target = placementOf(blocks);
  const seen = new Set<string>();
  const queue: [Piece, number][] = [[{ ...SRS.spawn, kind: blocks[0].kind as Kind, facing: 0 }, 0]];
  for (const [piece, presses] of queue) {
    const state = `${piece.x},${piece.facing}`;
    if (seen.has(state)) continue;
    seen.add(state);
    if (placementOf(blocksOfPiece(SRS, piece)) === target) return presses;
    for (const next of afterOnePress(piece)) queue.push([next, presses + 1]);
  }
  return undefined;
}
