// A player of Lines that costs next to nothing, since a thousand of the real bots would take the whole core.
import type { Action } from '../../../src/engine/action.ts';
import { EMPTY } from '../../../src/engine/field.ts';
import { blocksOfPiece } from '../../../src/engine/lines/piece.ts';
import type { LinesPlayer } from '../../../src/engine/lines/player.ts';
import { SRS } from '../../../src/engine/lines/srs.ts';

const TURNS: Action[][] = [[], ['cw'], ['cw', 'cw'], ['ccw']];
const WIDTH = 10;
/** Below this height it keeps the last column open, so that it clears several rows at once and attacks. */
const SAFE_HEIGHT = 7;

export function actionsFor({ field, piece }: LinesPlayer): Action[] {
  const heights = Array.from(
    { length: WIDTH },
    (_, x) => 1 + field.findLastIndex((row) => row[x] !== EMPTY),
  );
  const keepsWell = Math.max(...heights) < SAFE_HEIGHT;
  let best = { cost: Infinity, facing: 0, shift: 0 };
  for (const facing of TURNS.keys()) {
    const cells = blocksOfPiece(SRS, { ...piece!, facing, y: 0 });
    for (let shift = -5; shift <= 5; shift++) {
      if (cells.some(({ x }) => heights[x + shift] === undefined)) continue;
      const floor = Math.max(...cells.map(({ x, y }) => heights[x + shift] - y));
      const after = [...heights];
      for (const { x, y } of cells) after[x + shift] = Math.max(after[x + shift], floor + y + 1);
      let cost = 2 * floor + (keepsWell && after[WIDTH - 1] > heights[WIDTH - 1] ? 12 : 0);
      for (let x = 0; x < WIDTH; x++)
        cost +=
          8 * (after[x] - heights[x]) +
          (x > 0 && x < WIDTH - 1 ? Math.abs(after[x] - after[x - 1]) : 0);
      if (cost < best.cost) best = { cost, facing, shift };
    }
  }
  const shifts = Array<Action>(Math.abs(best.shift)).fill(best.shift < 0 ? 'left' : 'right');
  return [...TURNS[best.facing], ...shifts, 'drop'];
}
