import { EMPTY, stackHeight } from '../field.ts';
import { readyToLand, takeIncoming, type MatchContext } from '../match/garbage.ts';
import { draw } from '../random.ts';
import { FIELD_HEIGHT, WIDTH, type LinesContext, type LinesPlayer } from './player.ts';

export const GARBAGE = 'X';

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

export function refillDig(player: LinesPlayer, { end, emit }: LinesContext): void {
  if (end.kind !== 'dig') return;
  const rows = Math.min(end.shown - garbageRowsIn(player), end.rows - player.garbageDealt);
  for (let i = 0; i < rows; i++) {
    raise(player, (player.lastHole + 1 + draw(player.garbageRandom, WIDTH - 1)) % WIDTH);
  }
  if (rows > 0) emit({ type: 'rise', rows });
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
      raise(player, (attack.hole ??= draw(player.garbageRandom, WIDTH)));
    }
  }
  takeIncoming(match.garbage, rows);
  if (rows > 0) emit({ type: 'rise', rows });
}
