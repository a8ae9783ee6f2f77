// Most placements bury empty cells for nothing. Telling so is far quicker than valuing the field.
import { WIDTH } from '../../engine/lines/player.ts';
import { fill, heightOf, makeColumns, type Columns } from './columns.ts';
import { shapeIndexOf, xOf, yOf, type Move } from './move.ts';
import { SHAPE_COLUMNS } from './shapes.ts';
import { NO_SLOT, slotBetween } from './slots.ts';

/** One gap is often the least that a piece can leave, or one that another piece can slide into. */
const MOST_GAPS = 1;

const trial = makeColumns();

/** Whether the piece would roof over several empty cells, and neither clear a row nor make a T-slot. */
export function isPointless(columns: Columns, move: Move): boolean {
  const shape = shapeIndexOf(move) * 4;
  const left = xOf(move);
  let gaps = 0;
  let width = 0;
  for (; width < 4 && SHAPE_COLUMNS[shape + width] !== 0; width++) {
    const cells = SHAPE_COLUMNS[shape + width];
    const gap = yOf(move) + heightOf(cells & -cells) - 1 - heightOf(columns[left + width]);
    if (gap > 0) gaps += gap;
  }
  if (gaps <= MOST_GAPS) return false;
  for (let x = 0; x < WIDTH; x++) trial[x] = columns[x];
  return fill(trial, move) === 0 && slotBetween(trial, left, left + width) === NO_SLOT;
}
