import { EMPTY, stackHeight, widthOf } from '../field.ts';
import { readyToLand, takeIncoming, type MatchContext } from '../match/garbage.ts';
import { draw } from '../random.ts';
import type { LinesContext, LinesPlayer } from './player.ts';

export const GARBAGE = 'X';

export const garbageRow = (width: number, hole: number): string =>
  (GARBAGE.repeat(hole) + EMPTY).padEnd(width, GARBAGE);

export const garbageRowsIn = (player: LinesPlayer): number =>
  player.field.filter((row) => row.includes(GARBAGE)).length;

/** Pushes the stack up by one row that is full but for `hole`. */
function raise(player: LinesPlayer, hole: number): void {
  if (stackHeight(player.field) === player.field.length) player.outcome = 'lost';
  player.field = [garbageRow(widthOf(player.field), hole), ...player.field.slice(0, -1)];
  player.lastHole = hole;
  player.garbageDealt++;
}

/** The rows that a solo game is owed: what tops up those to dig, or one for each interval. */
function rowsDue(player: LinesPlayer, { rules, end }: LinesContext): number {
  const { tick, garbageDealt } = player;
  if (end.kind === 'dig')
    return Math.min(end.shown - garbageRowsIn(player), end.rows - garbageDealt);
  if (end.kind === 'rounds' || rules.garbageInterval === null) return 0;
  return Math.floor(tick / rules.garbageInterval) - garbageDealt;
}

/** No hole is straight under the last. */
export function raiseDueRows(player: LinesPlayer, context: LinesContext): void {
  const width = widthOf(player.field);
  // More than this would push any stack out of the field.
  const rows = Math.min(rowsDue(player, context), player.field.length + 1);
  for (let i = 0; i < rows; i++) {
    raise(player, (player.lastHole + 1 + draw(player.garbageRandom, width - 1)) % width);
  }
  if (rows > 0) context.emit({ type: 'rise', rows });
}

/** Raises the rows that have waited long enough. Those of one attack share a hole. */
export function raiseIncoming(
  player: LinesPlayer,
  match: MatchContext,
  { rules, emit }: LinesContext,
): void {
  let rows = 0;
  for (const attack of readyToLand(match)) {
    for (let left = attack.amount; left > 0 && rows < rules.garbageCap; left--, rows++) {
      raise(player, (attack.hole ??= draw(player.garbageRandom, widthOf(player.field))));
    }
  }
  takeIncoming(match.garbage, rows);
  if (rows > 0) emit({ type: 'rise', rows });
}
