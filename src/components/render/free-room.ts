import { columnHeights, type Point } from '../../engine/field.ts';
import type { View } from '../../engine/well.ts';

/** In cells. */
export interface Size {
  width: number;
  height: number;
}

/** Rows at the top that are left to the next piece, where there is room to spare. */
const SPAWN_ROWS = 3;

/**
 * The place above the stack where a box can be largest. `scale` is the share of its size that
 * fits there, up to 1. Of equal places, the widest wins, and so the box stays in the middle.
 */
export function freeRoom(
  { field, height }: Pick<View, 'field' | 'height'>,
  box: Size,
): { centre: Point; scale: number } {
  const [heights, top] = [columnHeights(field), height + 1];
  let best = { centre: { x: 0, y: 0 }, scale: 0 };
  for (let width = heights.length; width > 0; width--) {
    for (let left = 0; left + width <= heights.length; left++) {
      const floor = Math.max(...heights.slice(left, left + width));
      const scale = Math.min(1, width / box.width, (top - floor) / box.height);
      if (scale <= best.scale) continue;
      const half = (scale * box.height) / 2;
      const y = Math.max(floor + half, Math.min(top - SPAWN_ROWS - half, 0.68 * top));
      best = { centre: { x: left + width / 2, y }, scale };
    }
  }
  return best;
}
