// The end rule `combo`. Replays depend on every value here.
import type { Clear } from '../events.ts';
import { mirroredRow } from '../field.ts';
import type { Kind } from './piece.ts';
import type { LinesPlayer } from './player.ts';

/** A plain drop of any piece but an S clears one of these rows, and leaves three cells again. */
const FLOOR = ['X...', 'XX..'];

/** The rows to start from, which the first piece can always clear. */
export const comboFloor = (first: Kind): string[] =>
  first === 'S' ? FLOOR.map((row) => mirroredRow(row)) : FLOOR;

/** The score is the combo count, so that whatever shows or ranks a score shows and ranks that. */
export const comboPoints = ({ lines, combo }: Clear): number => Number(lines > 0 && combo > 0);

/** A combo begins with the second clear in a row. Until then a miss costs nothing. */
export const isComboBroken = ({ counts, streak }: LinesPlayer): boolean =>
  counts.combo > 0 && streak === 0;
