import type { Block } from '../../../engine/field.ts';
import { checkLimit, damaged, FormatError } from '../../problem.ts';
import type { Page, Study } from '../../study.ts';
import { damagedAt } from '../digits.ts';
import { trimmedBoard } from '../rows.ts';
import {
  CELLS,
  DIGITS,
  FLAGS,
  KINDS,
  LETTERS,
  MAX_DATA,
  MAX_PAGES,
  ROWS,
  UNCHANGED,
  WIDTH,
} from './layout.ts';
import { cellsAfter, emptyCells, pieceAt, rowsIn, type Cells } from './page.ts';
import { afterTaking, commentAfter, parseQuiz } from './quiz.ts';

/** The older version leaves out the two top rows. */
const CELLS_BY_VERSION: Partial<Record<string, number>> = { 115: CELLS, 110: CELLS - 2 * WIDTH };

/** Takes the number that has this many digits off the data. */
type Take = (digits: number) => number;

function takeComment(take: Take): string {
  const { base, first, packed, digits } = LETTERS;
  const length = take(2);
  let escaped = '';
  while (escaped.length < length) {
    const letters = take(digits);
    for (let place = 0; place < packed; place++)
      escaped += String.fromCharCode(first + (Math.floor(letters / base ** place) % base));
  }
  return unescape(escaped.slice(0, length));
}

/** Null if one run says that nothing has changed. */
function takeCells(take: Take, before: Cells, count: number): Cells | null {
  const cells = [...before];
  for (let cell = CELLS - count; cell < CELLS;) {
    const run = take(2);
    const change = Math.floor(run / count) - UNCHANGED;
    const length = (run % count) + 1;
    if (change === 0 && length === count) return null;
    if (cell + length > CELLS) throw damaged('data');
    for (const end = cell + length; cell < end; cell++) cells[cell] += change;
  }
  return cells;
}

function pageOf(cells: Cells, piece: Block[], comment: string): Omit<Page, 'depth'> {
  const isOutside = ({ x, y }: Block) => x < 0 || x >= WIDTH || y < 0 || y >= ROWS;
  if (piece.some(isOutside) || cells.some((cell) => !KINDS[cell])) throw damaged('data');
  const rows = rowsIn(cells).map((row) => row.map((cell) => KINDS[cell]).join(''));
  // A quiz counts the page's piece among those to come, and a board does not.
  const { hold, queue, text } = afterTaking(parseQuiz(comment), piece.at(0)?.kind);
  const board = trimmedBoard('lines', { rows: rows.join('/'), hold, queue });
  return { board, piece, comment: text };
}

/** `text` starts at the version's number, as in `115@vhAAgH`. */
export function parseFumen(text: string): Study {
  const [, version = '', data = ''] = /^(\d+)@(.*)/.exec(text.replaceAll('?', '')) ?? [];
  const count = CELLS_BY_VERSION[version];
  if (!count) throw new FormatError({ code: 'otherKind' });
  checkLimit('text', data.length, MAX_DATA);
  const stray = /[^A-Za-z\d+/]/.exec(data);
  if (stray) throw damagedAt(stray[0]);

  let at = 0;
  const take: Take = (digits) => {
    if (at + digits > data.length) throw new FormatError({ code: 'cutShort' });
    const number = [...data.slice(at, (at += digits))];
    return number.reduceRight((sum, digit) => sum * DIGITS.length + DIGITS.indexOf(digit), 0);
  };
  const pages: Page[] = [];
  let cells: Cells = emptyCells();
  let comment = '';
  let unchangedPages = 0;
  do {
    if (unchangedPages > 0) {
      unchangedPages--;
    } else {
      const changed = takeCells(take, cells, count);
      if (changed) cells = changed;
      else unchangedPages = take(1);
    }
    const action = take(3);
    const kind = action & 7;
    const turn = (action >> 3) & 3;
    const place = action >> 5;
    const flags = Math.floor(place / count);
    const piece = kind ? pieceAt(KINDS[kind], turn, CELLS - count + (place % count)) : [];
    if (flags & FLAGS.comment) comment = takeComment(take);
    checkLimit(
      'pages',
      pages.push({ depth: pages.length, ...pageOf(cells, piece, comment) }),
      MAX_PAGES,
    );
    comment = commentAfter(comment, flags & FLAGS.unlocked ? undefined : piece.at(0)?.kind);
    cells = cellsAfter(cells, piece, flags);
  } while (at < data.length || unchangedPages > 0);
  return { game: 'lines', options: {}, pages };
}
