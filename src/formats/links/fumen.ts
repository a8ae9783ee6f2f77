import { decoder, encoder, Field, Mino, type Page as FumenPage } from 'tetris-fumen';
import { EMPTY, type Block } from '../../engine/field.ts';
import { checkLimit, FormatError } from '../problem.ts';
import type { Page, Study } from '../study.ts';
import { damagedAt } from './digits.ts';
import { mergedRows, trimmedBoard } from './rows.ts';

const ROWS = 23;
const MAX_PAGES = 2000;
/** A page takes three characters or more, so this bounds the library's work. */
const MAX_DATA = 30_000;
/** In characters, once escaped. */
const MAX_COMMENT = 4095;
const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;
const QUIZ = /^#Q= *\[([IJLOSTZ]?)\] *\(([IJLOSTZ]?)\)([IJLOSTZ ]*)(?:;|$)/i;

/** The library's errors are plain ones, and only the end of the data has this message. */
function refusalFor(error: unknown): FormatError {
  if (error instanceof FormatError) return error;
  const hasRunOut = error instanceof Error && error.message === 'Unexpected fumen';
  return hasRunOut ? new FormatError({ code: 'cutShort' }) : damagedAt('fumen');
}

/** Data that promised more pages than it has takes one more that is only an action. */
function lacksPages(fumen: string): boolean {
  try {
    return decoder.decode(`${fumen}AAA`).length > 0;
  } catch {
    return false;
  }
}

/** A quiz counts the page's piece among those to come, and a board does not. */
function afterTaking(kind: string | undefined, queue: string, hold: string) {
  if (!kind) return { queue, hold };
  if (kind === queue[0]) return { queue: queue.slice(1), hold };
  if (kind === hold) return { queue: queue.slice(1), hold: queue[0] };
  if (kind === queue[1] && !hold) return { queue: queue.slice(2), hold: queue[0] };
  return { queue, hold };
}

function parsePage({ field, operation, comment }: FumenPage): Page {
  const mino = operation && Mino.from(operation);
  if (mino && !mino.isValid()) throw damagedAt('fumen');
  const [quiz = '', hold = '', current = '', next = ''] = QUIZ.exec(comment) ?? [];
  const queue = (current + next).replaceAll(' ', '').toUpperCase();
  return {
    board: trimmedBoard('lines', {
      rows: field.str({ garbage: false }),
      ...afterTaking(mino?.type, queue, hold.toUpperCase()),
    }),
    piece: mino?.positions().map((point) => ({ ...point, kind: mino.type })) ?? [],
    comment: comment.slice(quiz.length),
  };
}

/** `text` starts at the version's number, as in `115@vhAAgH`. */
export function parseFumen(text: string): Study {
  const [, version, data] = /^(\d+)@(.*)/.exec(text.replaceAll('?', '')) ?? [];
  if (version !== '115' && version !== '110') throw new FormatError({ code: 'otherKind' });
  checkLimit('text', data.length, MAX_DATA);
  const stray = /[^A-Za-z\d+/]/.exec(data);
  if (stray) throw damagedAt(stray[0]);
  try {
    const fumen = `v${version}@${data}`;
    const pages = decoder.decode(fumen);
    checkLimit('pages', pages.length, MAX_PAGES);
    if (pages.length === 0 || lacksPages(fumen)) throw new FormatError({ code: 'cutShort' });
    return { game: 'lines', pages: pages.map(parsePage), goal: null };
  } catch (error) {
    throw refusalFor(error);
  }
}

/** Undefined unless the blocks are a whole piece. Fumen's pivot is always one of them. */
function minoOf(blocks: Block[]): Mino | undefined {
  return ROTATIONS.flatMap((rotation) =>
    blocks.map(({ kind, x, y }) => new Mino(kind as Mino['type'], rotation, x, y)),
  ).find((mino) =>
    mino.positions().every((point) => blocks.some(({ x, y }) => x === point.x && y === point.y)),
  );
}

function makeComment(page: Page, mino?: Mino): string {
  const { queue, hold } = page.board;
  // Viewers would take this start for the page's queue.
  const comment = page.comment.replace(/^(\s*)#(?=\s*Q\s*=)/, '$1＃');
  if (queue.length === 0 && !hold) return comment;
  const [current = '', ...next] = mino ? [mino.type, ...queue] : queue;
  return `#Q=[${hold ?? ''}](${current})${next.join('')}${comment && `;${comment}`}`;
}

function makePage(page: Page) {
  const merged = mergedRows('lines', page);
  if (merged.length > ROWS)
    throw new FormatError({ code: 'unfitHeight', found: merged.length, max: ROWS });
  const operation = minoOf(page.piece);
  const rows = operation ? mergedRows('lines', { ...page, piece: [] }) : merged;
  const comment = makeComment(page, operation);
  checkLimit('comment', escape(comment).length, MAX_COMMENT);
  const field = Field.create(rows.join('').replaceAll(EMPTY, '_'));
  // Unless told of the lock, the encoder does not advance a quiz as the decoder does.
  return { field, operation, comment, flags: { lock: true } };
}

export function makeFumen({ pages }: Study): string {
  checkLimit('pages', pages.length, MAX_PAGES);
  try {
    const fumen = encoder.encode(pages.map(makePage));
    checkLimit('text', fumen.length, MAX_DATA);
    return `https://fumen.zui.jp/?${fumen}`;
  } catch (error) {
    throw refusalFor(error);
  }
}
