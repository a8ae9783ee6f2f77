import { EMPTY } from '../engine/field.ts';
import type { Board, GameName } from '../engine/setup.ts';
import { SPECS } from '../engine/specs.ts';
import { checkLimit, FormatError } from './problem.ts';
import { normalised } from './text.ts';

const MAX_TEXT = 20_000;
export const MAX_QUEUE = 1000;
/** The height of a field that is not of the usual width. */
const OTHER_HEIGHT = 20;

export interface BoardText {
  /** Rows divided by line breaks or slashes. */
  rows: string;
  queue?: string;
  hold?: string;
  height?: number;
}

/** Evens out how people type: case, full-width letters, and `_` for empty. */
function tidied(text: string): string {
  checkLimit('text', text.length, MAX_TEXT);
  return normalised(text).toUpperCase().replace(/[_・]/g, EMPTY);
}

function checkLetters(text: string, allowed: string): void {
  const letter = [...text].find((each) => !allowed.includes(each));
  if (letter)
    throw new FormatError({ code: 'unknownLetter', letter, allowed: [...allowed].join(' ') });
}

export function parseQueue(game: GameName, text: string): string[] {
  const { pieceKinds, lettersPerPiece } = SPECS[game];
  const words = tidied(text).split(/[\s,]+/);
  checkLetters(words.join(''), pieceKinds);
  const odd = words.find((word) => word.length % lettersPerPiece !== 0);
  if (odd) throw new FormatError({ code: 'badQueue', text: odd });
  const queue = words.join('').match(new RegExp(`.{${lettersPerPiece}}`, 'g')) ?? [];
  checkLimit('queue', queue.length, MAX_QUEUE);
  return [...queue];
}

export function parseBoard(game: GameName, text: BoardText): Board {
  const { cellKinds, widths, heights, rowsAbove } = SPECS[game];
  const rows = tidied(text.rows)
    .split(/[/\r\n]/)
    .map((row) => row.replace(/\s/g, ''))
    .filter(Boolean);
  checkLetters(rows.join(''), cellKinds + EMPTY);

  const width = rows.at(0)?.length ?? widths.initial;
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged >= 0) {
    throw new FormatError({
      code: 'raggedRows',
      row: ragged + 1,
      cells: rows[ragged].length,
      expected: width,
    });
  }
  if (width < widths.min || width > widths.max) {
    throw new FormatError({ code: 'badWidth', found: width, min: widths.min, max: widths.max });
  }
  const usualHeight = width === widths.initial ? heights.initial : OTHER_HEIGHT;
  const height = Math.max(text.height ?? usualHeight, rows.length - rowsAbove);
  if (height < heights.min || height > heights.max) {
    const [found, min, max] = [height, heights.min, heights.max].map(
      (visible) => visible + rowsAbove,
    );
    throw new FormatError({ code: 'badHeight', found, min, max });
  }

  const held = parseQueue(game, text.hold ?? '');
  if (held.length > 1) throw new FormatError({ code: 'badQueue', text: held.join(' ') });
  return {
    width,
    height,
    rows,
    queue: parseQueue(game, text.queue ?? ''),
    hold: held.at(0) ?? null,
  };
}
