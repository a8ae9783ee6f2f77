import type { Spin } from '../events.ts';
import { cellAt, EMPTY, moved, type Field } from '../field.ts';
import { fits, type Piece, type Turned } from './piece.ts';
import { systemOf } from './rotation.ts';
import type { LinesRules } from './rules.ts';

/** Clockwise from the north-west, so that a T points between corners `facing` and `facing + 1`. */
// prettier-ignore
const CORNERS = [[-1, 1], [1, 1], [1, -1], [-1, -1]];
// prettier-ignore
const SIDES = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const LAST_KICK = 4;

function spinByCorners(
  field: Field,
  { piece, kick }: Turned,
  quarters: number,
  rules: LinesRules,
): Spin {
  const filled = CORNERS.map(([dx, dy]) => cellAt(field, piece.x + dx, piece.y + dy) !== EMPTY);
  if (filled.filter(Boolean).length < 3) return 'none';
  const pointsIntoCorners = filled[piece.facing] && filled[(piece.facing + 1) % 4];
  // Where every piece can spin, the last kick counts only if it goes down, and so ends upright.
  const countsLastKick = quarters !== 2 && (rules.spins !== 'all' || piece.facing % 2 === 1);
  return pointsIntoCorners || (kick === LAST_KICK && countsLastKick) ? 'full' : 'mini';
}

const isImmobile = (field: Field, piece: Piece, rules: LinesRules) =>
  !SIDES.some(([dx, dy]) => fits(systemOf(rules), field, moved(piece, dx, dy)));

/** What a lock straight after this turn would count as. */
export function spinOf(field: Field, turn: Turned, quarters: number, rules: LinesRules): Spin {
  if (rules.spins === 'none') return 'none';
  const spin = turn.piece.kind === 'T' ? spinByCorners(field, turn, quarters, rules) : 'none';
  return spin === 'none' && rules.spins === 'all' && isImmobile(field, turn.piece, rules)
    ? 'mini'
    : spin;
}
