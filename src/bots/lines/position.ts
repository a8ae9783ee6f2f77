import type { Field } from '../../engine/field.ts';
import { attackOf, attacksOf } from '../../engine/lines/attack.ts';
import { GARBAGE } from '../../engine/lines/garbage.ts';
import { WELL_HEIGHT, WIDTH } from '../../engine/lines/player.ts';
import type { LinesRules } from '../../engine/lines/rules.ts';
import { isDifficult } from '../../engine/lines/scoring.ts';
import { sumOf } from '../../engine/table.ts';
import { countBits, fill, removeRows, usedRows, withoutRows } from './columns.ts';
import { spinNameOf, yOf, type Move } from './move.ts';

/** A field's columns, followed by the numbers named here. */
export type Position = Int32Array;

/** The kind that could be played in place of the next in the queue. */
export const SPARE = WIDTH;
export const STREAK = WIDTH + 1;
export const DIFFICULT_CLEARS = WIDTH + 2;
/** Garbage rows that wait. */
export const INCOMING = WIDTH + 3;
/** Garbage rows that have risen. Nobody knows their holes yet, so they count only as height. */
export const RISEN = WIDTH + 4;
/** A bit for each row with garbage in it. */
export const GARBAGE_ROWS = WIDTH + 5;
/** The rows that the moves so far have sent, or against Chains what the gauge has gained. */
export const SENT = WIDTH + 6;
export const POSITION_SIZE = WIDTH + 7;

// The back-to-back count matters beyond 1 only under rules with a surge. Otherwise it is capped, so
// that more positions are equal and the search can merge them.

export const asCounted = (difficultClears: number, { attack }: LinesRules): number =>
  attack.surgeFrom === null ? Math.min(difficultClears, 1) : difficultClears;

export const garbageRowsOf = (field: Field): number =>
  field
    .slice(0, WELL_HEIGHT)
    .reduce((rows, row, y) => (row.includes(GARBAGE) ? rows | (1 << y) : rows), 0);

/**
 * What the latest `play` did: `surplus` is the attack after cancelling, and `charge` what that would
 * add to the gauge. One record serves every call, so that none allocates.
 */
export const played = { lines: 0, attack: 0, surplus: 0, charge: 0, isFatal: false };

export const isLockedOut = (move: Move, lines: number, { topOut }: LinesRules): boolean =>
  topOut !== 'none' && lines === 0 && yOf(move) >= WELL_HEIGHT;

/** What is known of the garbage as one piece locks. */
export interface Tide {
  /** The newest rows, which cannot rise yet. */
  fresh: number;
  /** The rows that have really been sent. Any more are only expected, and cannot be fatal. */
  certain: number;
}

const CALM: Tide = { fresh: 0, certain: 0 };

/** Locks a piece. */
export function play(position: Position, move: Move, rules: LinesRules, tide = CALM): void {
  const rows = fill(position, move);
  const lines = countBits(rows);
  let attack = 0;
  played.surplus = 0;
  if (lines > 0) {
    removeRows(position, rows);
    const spin = spinNameOf(move);
    const allClear = rules.bonuses && usedRows(position) === 0;
    const difficult = isDifficult(lines, spin) || (allClear && rules.allClearIsDifficult);
    const run = position[DIFFICULT_CLEARS];
    const clear = {
      lines,
      spin,
      backToBack: rules.bonuses && difficult && run > 0,
      combo: rules.bonuses ? position[STREAK] : 0,
      allClear,
    };
    const hasGarbage = (position[GARBAGE_ROWS] & rows) !== 0;
    attack = sumOf(attacksOf(clear, rules.attack, hasGarbage, difficult ? 0 : run - 1));
    position[GARBAGE_ROWS] = withoutRows(position[GARBAGE_ROWS], rows);
    position[STREAK]++;
    position[DIFFICULT_CLEARS] = difficult ? asCounted(run + 1, rules) : 0;
    played.surplus = Math.max(0, attack - position[INCOMING]);
    played.charge = Math.min(attackOf(clear, rules.gauge), played.surplus);
    position[INCOMING] = Math.max(0, position[INCOMING] - attack);
  } else {
    const rising = Math.min(Math.max(position[INCOMING] - tide.fresh, 0), rules.garbageCap);
    position[STREAK] = 0;
    position[INCOMING] -= rising;
    position[RISEN] += rising;
  }
  // Pieces appear over the middle four columns.
  const middle = position[3] | position[4] | position[5] | position[6];
  const room = WELL_HEIGHT - Math.min(position[RISEN], tide.certain);
  played.lines = lines;
  played.attack = attack;
  played.isFatal = room < 0 || ((middle >> room) & 3) !== 0 || isLockedOut(move, lines, rules);
}
