import type { Spin } from '../events.ts';
import { cellAt, EMPTY, type Field } from '../field.ts';
import type { Turned } from './piece.ts';

/** Clockwise from the north-west, so that a T points between corners `facing` and `facing + 1`. */
// prettier-ignore
const CORNERS = [[-1, 1], [1, 1], [1, -1], [-1, -1]];
const LAST_KICK = 4;

/** What a lock straight after this turn would count as. */
export function spinOf(field: Field, { piece, kick }: Turned, quarters: number): Spin {
  if (piece.kind !== 'T') return 'none';
  const filled = CORNERS.map(([dx, dy]) => cellAt(field, piece.x + dx, piece.y + dy) !== EMPTY);
  if (filled.filter(Boolean).length < 3) return 'none';
  const pointsIntoCorners = filled[piece.facing] && filled[(piece.facing + 1) % 4];
  return pointsIntoCorners || (kick === LAST_KICK && quarters !== 2) ? 'full' : 'mini';
}
