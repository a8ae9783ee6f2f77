import {
  kicksOf,
  KINDS,
  type Kind,
  type Offset,
  type RotationSystem,
} from '../../engine/lines/piece.ts';
import { SRS } from '../../engine/lines/srs.ts';

/**
 * One facing of a piece. The search places it by the bottom left corner of its bounding box, not by
 * its pivot, so that facings that cover the same cells have the same coordinates.
 */
export interface Shape {
  /** The corner, seen from the pivot. */
  left: number;
  bottom: number;
  width: number;
  height: number;
  /** Its four cells. */
  xs: number[];
  ys: number[];
  /** The first facing with the same cells. */
  twin: number;
}

const cornerOf = (cells: readonly Offset[]) =>
  [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));

function shapesOf(kind: Kind): Shape[] {
  const corners = SRS.shapes[kind].map(cornerOf);
  const outlines: string[] = [];
  return SRS.shapes[kind].map((offsets, facing) => {
    const [left, bottom] = corners[facing];
    const cells = offsets.map(([x, y]) => [x - left, y - bottom]).sort();
    const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => cell[axis] | 0));
    outlines.push(cells.join());
    const twin = outlines.indexOf(outlines[facing]);
    const [width, height] = [xs, ys].map((each) => Math.max(...each) + 1);
    return { left: left | 0, bottom: bottom | 0, width, height, xs, ys, twin };
  });
}

/** By the index of the kind in `KINDS`, then by facing. */
export const SHAPES = KINDS.map(shapesOf);

/** By kind, facing and clockwise quarter turns: how far each kick moves the corner, as dx, dy, dx... */
export type Kicks = number[][][][];

const knownKicks = new WeakMap<RotationSystem, Kicks>();

export function kicksIn(system: RotationSystem): Kicks {
  const kicks =
    knownKicks.get(system) ??
    SHAPES.map((shapes, kind) =>
      shapes.map((from, facing) =>
        [0, 1, 2, 3].map((quarters) => {
          const turned = (facing + quarters) % 4;
          const to = shapes[turned];
          return kicksOf(system, KINDS[kind], facing, turned).flatMap(([dx, dy]) => [
            (dx + to.left - from.left) | 0,
            (dy + to.bottom - from.bottom) | 0,
          ]);
        }),
      ),
    );
  if (!knownKicks.has(system)) knownKicks.set(system, kicks);
  return kicks;
}

/** The four columns of each shape's cells, as in a field: kind * 16 + facing * 4 + x. */
export const SHAPE_COLUMNS = new Int32Array(KINDS.length * 16);
SHAPES.flat().forEach(({ xs, ys }, shape) => {
  xs.forEach((x, i) => (SHAPE_COLUMNS[shape * 4 + x] |= 1 << ys[i]));
});

export const I = KINDS.indexOf('I');
export const T = KINDS.indexOf('T');
