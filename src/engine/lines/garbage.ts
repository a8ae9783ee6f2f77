import { EMPTY, stackHeight } from '../field.ts';
import { readyAttacks, takeIncoming, type MatchContext } from '../match/garbage.ts';
import { draw } from '../random.ts';
import { FIELD_HEIGHT, WIDTH, type LinesContext, type LinesPlayer } from './player.ts';

export const GARBAGE = 'X';
export const MOST_ROWS_AT_ONCE = 8;

export const garbageRowsIn = (player: LinesPlayer): number =>
  player.field.filter((row) => row.includes(GARBAGE)).length;

/** Pushes the stack up by one row that is full but for `hole`. */
function raise(player: LinesPlayer, hole: number): void {
  if (stackHeight(player.field) === FIELD_HEIGHT) player.outcome = 'lost';
  const row = (GARBAGE.repeat(hole) + EMPTY).padEnd(WIDTH, GARBAGE);
  player.field = [row, ...player.field.slice(0, -1)];
  player.lastHole = hole;
  player.garbageDealt++;
}

export function refillDig(player: LinesPlayer, { mode: { dig }, emit }: LinesContext): void {
  if (!dig) return;
  const rows = Math.min(dig.shown - garbageRowsIn(player), dig.total - player.garbageDealt);
  for (let i = 0; i < rows; i++) {
    raise(player, (player.lastHole + 1 + draw(player.garbageRandom, WIDTH - 1)) % WIDTH);
  }
  if (rows > 0) emit({ type: 'rise', rows });
}

/** Raises the rows that have waited long enough. Those of one attack share a hole. */
export function raiseIncoming(
  player: LinesPlayer,
  front: MatchContext,
  { emit }: LinesContext,
): void {
  let rows = 0;
  for (const attack of readyAttacks(front)) {
    for (let left = attack.amount; left > 0 && rows < MOST_ROWS_AT_ONCE; left--, rows++) {
      raise(player, (attack.hole ??= draw(player.garbageRandom, WIDTH)));
    }
  }
  takeIncoming(front.side, rows);
  if (rows > 0) emit({ type: 'rise', rows });
}
