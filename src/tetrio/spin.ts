import type { Spin } from '../engine/events.ts';
import { cellAt, EMPTY, moved, type Field } from '../engine/field.ts';
import { fits, type Piece, type Turned } from '../engine/lines/piece.ts';
import { SRS } from '../engine/lines/srs.ts';

interface SpinRule {
  /** What a T makes with both of the corners that it points between, and a third. */
  corners: Spin;
  /** What a piece makes that cannot move: a T without three corners, and any other kind. */
  stuckT: Spin;
  stuck: Spin;
}

const RULES = {
  none: { corners: 'none', stuckT: 'none', stuck: 'none' },
  'T-spins': { corners: 'full', stuckT: 'none', stuck: 'none' },
  'T-spins+': { corners: 'full', stuckT: 'mini', stuck: 'none' },
  all: { corners: 'full', stuckT: 'none', stuck: 'full' },
  'all+': { corners: 'full', stuckT: 'mini', stuck: 'full' },
  'all-mini': { corners: 'full', stuckT: 'none', stuck: 'mini' },
  'all-mini+': { corners: 'full', stuckT: 'mini', stuck: 'mini' },
  'mini-only': { corners: 'mini', stuckT: 'mini', stuck: 'mini' },
} satisfies Record<string, SpinRule>;

type SpinRuleName = keyof typeof RULES;
export const SPIN_RULES = Object.keys(RULES) as SpinRuleName[];

export const spinsAnyPiece = (name: SpinRuleName): boolean => RULES[name].stuck !== 'none';

/** Clockwise from the north-west, so that a T points between corners `facing` and `facing + 1`. */
// prettier-ignore
const CORNERS = [[-1, 1], [1, 1], [1, -1], [-1, -1]];
// prettier-ignore
const SIDES = [[0, 1], [1, 0], [0, -1], [-1, 0]];

const isStuck = (field: Field, piece: Piece) =>
  !SIDES.some(([dx, dy]) => fits(SRS, field, moved(piece, dx, dy)));

/** What a lock straight after the turn from `before` would count as. */
export function spinAfter(
  field: Field,
  before: Piece,
  { piece }: Turned,
  name: SpinRuleName,
): Spin {
  const rule: SpinRule = RULES[name];
  if (piece.kind !== 'T') return isStuck(field, piece) ? rule.stuck : 'none';
  const filled = CORNERS.map(([dx, dy]) => cellAt(field, piece.x + dx, piece.y + dy) !== EMPTY);
  if (filled.filter(Boolean).length < 3) return isStuck(field, piece) ? rule.stuckT : 'none';
  // The kick of a T-spin triple goes two rows down and a column aside.
  const isDeepKick = piece.y === before.y - 2 && piece.x !== before.x;
  const isFull = isDeepKick || (filled[piece.facing] && filled[(piece.facing + 1) % 4]);
  return isFull || rule.corners === 'none' ? rule.corners : 'mini';
}
