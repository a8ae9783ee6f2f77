import { attackOf } from '../../engine/lines/attack.ts';
import { WELL_HEIGHT, WIDTH } from '../../engine/lines/player.ts';
import type { LinesRules } from '../../engine/lines/rules.ts';
import { isDifficult } from '../../engine/lines/scoring.ts';
import { countBits, fill, removeRows, usedRows } from './columns.ts';
import { spinOf, SPINS, yOf, type Move } from './move.ts';

/** A field's columns, followed by the numbers named here. */
export type Position = Int32Array;

/** The kind that could be played in place of the next in the queue. */
export const SPARE = WIDTH;
export const STREAK = WIDTH + 1;
export const BACK_TO_BACK = WIDTH + 2;
/** Garbage rows that wait. */
export const INCOMING = WIDTH + 3;
/** Garbage rows that have risen. Nobody knows their holes yet, so they count only as height. */
export const RISEN = WIDTH + 4;
export const POSITION_SIZE = WIDTH + 5;

/** What the latest `play` did. One record serves every call, so that none allocates. */
export const played = { lines: 0, attack: 0, isFatal: false };

/** Locks a piece. `isDue` tells whether the garbage that waits may rise. */
export function play(position: Position, move: Move, isDue: boolean, rules: LinesRules): void {
  const rows = fill(position, move);
  const lines = countBits(rows);
  let attack = 0;
  if (lines > 0) {
    removeRows(position, rows);
    const spin = SPINS[spinOf(move)];
    const difficult = isDifficult(lines, spin);
    const clear = {
      lines,
      spin,
      backToBack: rules.bonuses && difficult && position[BACK_TO_BACK] === 1,
      combo: rules.bonuses ? position[STREAK] : 0,
      allClear: rules.bonuses && usedRows(position) === 0,
    };
    attack = attackOf(clear, rules.attack);
    position[STREAK]++;
    position[BACK_TO_BACK] = difficult ? 1 : 0;
    position[INCOMING] = Math.max(0, position[INCOMING] - attack);
  } else {
    const rising = isDue ? Math.min(position[INCOMING], rules.garbageCap) : 0;
    position[STREAK] = 0;
    position[INCOMING] -= rising;
    position[RISEN] += rising;
  }
  // Pieces appear over the middle four columns.
  const middle = position[3] | position[4] | position[5] | position[6];
  const room = WELL_HEIGHT - position[RISEN];
  played.lines = lines;
  played.attack = attack;
  played.isFatal =
    room < 0 || ((middle >> room) & 3) !== 0 || (lines === 0 && yOf(move) >= WELL_HEIGHT);
}
