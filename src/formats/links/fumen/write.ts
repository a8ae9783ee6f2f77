import { EMPTY, type Block } from '../../../engine/field.ts';
import { WELL_HEIGHT } from '../../../engine/lines/player.ts';
import { checkLimit, FormatError } from '../../problem.ts';
import { mergedRows, type Page } from '../../study.ts';
import { partsOf } from '../digits.ts';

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
import { cellOf, cellsAfter, emptyCells, pieceAt, type Cells } from './page.ts';
import { afterTaking, commentAfter, makeQuiz, parseQuiz } from './quiz.ts';

/** In characters, once escaped. */
const MAX_COMMENT = 4095;
/** The spawn's first, so that a symmetric piece is written as other editors write it. */
const TURNS = [2, 1, 0, 3];
/** Other editors put a question mark after so many characters, where a message board may wrap. */
const LINE_LENGTH = 47;

const digitsOf = (number: number, count: number): number[] =>
  Array.from({ length: count }, (_, place) => Math.floor(number / 64 ** place) % 64);

/** The piece's part of a page's action. Zero unless the blocks are a whole piece. */
function placementOf(blocks: readonly Block[]): number {
  const isAmong = ({ x, y }: Block) => blocks.some((block) => block.x === x && block.y === y);
  for (const turn of TURNS) {
    const pivot = blocks.find((block) => pieceAt(block.kind, turn, cellOf(block)).every(isAmong));
    if (pivot) return KINDS.indexOf(pivot.kind) | (turn << 3) | (cellOf(pivot) << 5);
  }
  return 0;
}

function runsOf(before: Cells, cells: Cells): number[] {
  const runs: number[] = [];
  cells.forEach((cell, index) => {
    const start = (cell - before[index] + UNCHANGED) * CELLS;
    const last = runs.at(-1) ?? -1;
    if (last >= start && last < start + CELLS) runs[runs.length - 1]++;
    else runs.push(start);
  });
  return runs;
}

/** `carried` is the comment that the page has if it is given none. */
function commentOf({ board, comment }: Page, piece: readonly Block[], carried: string): string {
  // Viewers would take this start for the page's queue.
  const text = comment.replace(/^(\s*)#(?=\s*Q\s*=)/, '$1＃');
  const hold = board.hold ?? '';
  const queue = board.queue.join('');
  // A quiz follows a hold by itself, so the queue need not be written again.
  const implied = afterTaking(parseQuiz(carried), piece.at(0)?.kind);
  if (implied.hold === hold && implied.queue === queue && implied.text === text) return carried;
  return makeQuiz({ hold, queue: hold || queue ? (piece.at(0)?.kind ?? '') + queue : '', text });
}

function packedComment(comment: string): number[] {
  const { base, first, packed, digits } = LETTERS;
  const escaped = escape(comment);
  checkLimit('comment', escaped.length, MAX_COMMENT);
  const numberOf = (part: string) =>
    [...part].reduceRight((sum, letter) => sum * base + letter.charCodeAt(0) - first, 0);
  const letters = partsOf(escaped, packed).flatMap((part) => digitsOf(numberOf(part), digits));
  return [...digitsOf(escaped.length, 2), ...letters];
}

export function makeFumen(pages: readonly Page[]): string {
  checkLimit('pages', pages.length, MAX_PAGES);
  const data: number[] = [];
  let before: Cells = emptyCells();
  let carried = '';
  /** Where the count of unchanged pages stands, while it can still grow. */
  let countAt = 0;
  for (const page of pages) {
    if (page.board.width !== WIDTH)
      throw new FormatError({ code: 'unfitSize', width: WIDTH, height: WELL_HEIGHT });
    const merged = mergedRows('lines', page);
    if (merged.length > ROWS)
      throw new FormatError({ code: 'unfitHeight', found: merged.length, max: ROWS });
    const placement = placementOf(page.piece);
    const [piece, rows] = placement ? [page.piece, page.board.rows] : [[], merged];
    const letters = (rows.join('') + EMPTY.repeat(WIDTH)).padStart(CELLS, EMPTY).slice(-CELLS);
    const cells = [...letters].map((letter) => KINDS.indexOf(letter));
    const comment = commentOf(page, piece, carried);
    const flags = (data.length > 0 ? 0 : FLAGS.colour) | (comment === carried ? 0 : FLAGS.comment);

    const isUnchanged = cells.every((cell, index) => cell === before[index]);
    if (isUnchanged && countAt && data[countAt] < DIGITS.length - 1) {
      data[countAt]++;
    } else {
      data.push(...runsOf(before, cells).flatMap((run) => digitsOf(run, 2)));
      countAt = isUnchanged ? data.push(0) - 1 : 0;
    }
    data.push(...digitsOf(placement + ((flags * CELLS) << 5), 3));
    if (flags & FLAGS.comment) data.push(...packedComment(comment));
    carried = commentAfter(comment, piece.at(0)?.kind);
    before = cellsAfter(cells, piece, flags);
  }
  const fumen = partsOf(`v115@${data.map((digit) => DIGITS[digit]).join('')}`, LINE_LENGTH).join(
    '?',
  );
  checkLimit('text', fumen.length, MAX_DATA);
  return `https://fumen.zui.jp/?${fumen}`;
}
