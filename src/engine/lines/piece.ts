import type { Spin } from '../events.ts';
import { cellAt, EMPTY, moved, type Block, type Field, type Point } from '../field.ts';

export const KINDS = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;
export type Kind = (typeof KINDS)[number];

export const CELLS_A_PIECE = 4;

/** The bots use a spin's index here as its code. */
export const SPINS = ['none', 'mini', 'full'] as const satisfies Spin[];

/** x and y are its pivot's. */
export interface Piece extends Point {
  kind: Kind;
  /** Clockwise quarter turns from the spawn: north, east, south, west. */
  facing: number;
}

export type Offset = readonly [dx: number, dy: number];

/** A turn that is not in the table cannot be made. */
export type KickTable = Partial<Record<string, readonly Offset[]>>;

/** The shapes that pieces have, and how they turn. */
export interface RotationSystem {
  spawn: Point;
  /** Cells around the pivot, by kind and facing. */
  shapes: Record<Kind, readonly (readonly Offset[])[]>;
  /** Where to try the turned piece, in order: by kind, and then by a turn's name such as `NE`. */
  kicks: Record<Kind, KickTable>;
  /**
   * These pieces do not kick as they stand up if the first of their cells that is blocked is in the
   * pivot's column. Their cells are listed in reading order.
   */
  centreColumn?: readonly Kind[];
}

/** The same offsets for every quarter turn. */
export const quarterKicks = (offsets: readonly Offset[]): KickTable =>
  Object.fromEntries(
    ['NE', 'ES', 'SW', 'WN', 'EN', 'SE', 'WS', 'NW'].map((turn) => [turn, offsets]),
  );

const COMPASS = 'NESW';

export const kicksOf = (system: RotationSystem, kind: Kind, from: number, to: number) =>
  system.kicks[kind][COMPASS[from] + COMPASS[to]] ?? [];

/** The four facings of a shape that turns about (`centreX`, `centreY`). */
export function facingsOf(north: readonly Offset[], centreX = 0, centreY = 0): Offset[][] {
  const facings = [[...north]];
  for (let i = 0; i < 3; i++) {
    facings.push(facings[i].map(([x, y]) => [centreX + y - centreY, centreY - x + centreX]));
  }
  return facings;
}

export function blocksOfPiece(system: RotationSystem, { kind, facing, x, y }: Piece): Block[] {
  return system.shapes[kind][facing].map(([dx, dy]) => ({ x: x + dx, y: y + dy, kind }));
}

export function fits(system: RotationSystem, field: Field, { kind, facing, x, y }: Piece): boolean {
  // Searches spend most of their time here, and V8 is slow to iterate over a frozen array.
  const cells = system.shapes[kind][facing];
  for (let i = 0; i < cells.length; i++) {
    if (cellAt(field, x + cells[i][0], y + cells[i][1]) !== EMPTY) return false;
  }
  return true;
}

export function dropped(system: RotationSystem, field: Field, piece: Piece): Piece {
  const below = moved(piece, 0, -1);
  while (fits(system, field, below)) below.y--;
  return moved(below, 0, 1);
}

export interface Turned {
  piece: Piece;
  /** The index of the offset that fitted. */
  kick: number;
}

function isStoppedByCentre(system: RotationSystem, field: Field, piece: Piece): boolean {
  if (!system.centreColumn?.includes(piece.kind) || piece.facing % 2 === 0) return false;
  const blocked = blocksOfPiece(system, piece).find(({ x, y }) => cellAt(field, x, y) !== EMPTY);
  return blocked?.x === piece.x;
}

export function turned(
  system: RotationSystem,
  field: Field,
  piece: Piece,
  quarters: number,
): Turned | null {
  const facing = (piece.facing + quarters) % 4;
  const kicks = kicksOf(system, piece.kind, piece.facing, facing);
  for (let kick = 0; kick < kicks.length; kick++) {
    const { 0: dx, 1: dy } = kicks[kick];
    const candidate = { ...piece, facing, x: piece.x + dx, y: piece.y + dy };
    if (fits(system, field, candidate)) return { piece: candidate, kick };
    if (kick === 0 && isStoppedByCentre(system, field, candidate)) break;
  }
  return null;
}
