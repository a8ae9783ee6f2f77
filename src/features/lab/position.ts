// What a page of a study leads to under the study's rules.

import type { Placement } from '../../bots/bot.ts';
import { LAB_MODE } from '../../catalogue/catalogue.ts';
import { makeSetup } from '../../catalogue/variant.ts';
import { fieldOf } from '../../engine/board.ts';
import { NUISANCE } from '../../engine/chains/resolve.ts';
import { keyOfBlocks, rowsOf, withBlocks, type Field } from '../../engine/field.ts';
import { ONLY_SEAT } from '../../engine/game.ts';
import { LOGIC } from '../../engine/logic.ts';
import { rulesOf, type RuleSet } from '../../engine/rule-set.ts';
import type { Board, EndRule, Overrides, Setup } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';
import { checkLimit } from '../../formats/problem.ts';
import { MAX_PAGES, type Dealer, type Page, type Study } from '../../formats/study.ts';
import { childrenOf, withChild, type Changed } from './tree.ts';

type Rules = Pick<Study, 'game' | 'options'>;

/** A game on a board, in which nothing falls by itself. */
export function setupOn(
  { game, options }: Rules,
  board: Board | undefined,
  end: EndRule,
  more?: Overrides,
): Setup {
  const [seat] = makeSetup({ game, mode: LAB_MODE, options }, { board }).seats;
  return {
    seed: 0,
    end,
    seats: [{ ...seat, overrides: { ...seat.overrides, falls: false, ...more } as Overrides }],
  };
}

export const rulesOfStudy = (study: Rules): RuleSet =>
  rulesOf(setupOn(study, undefined, { kind: 'none' }).seats[ONLY_SEAT]);

/** Nuisance that a link drops is a page's piece too, but no move. */
export const isMove = ({ game }: Rules, { piece }: Page): boolean =>
  piece.length > 0 && (game === 'lines' || piece[0].kind !== NUISANCE);

/** A move's piece as a queue has it. */
export function pieceOf({ game }: Rules, { piece }: Page): string {
  const letters = piece.map(({ kind }) => kind).join('');
  return letters.repeat(2).slice(0, SPECS[game].lettersPerPiece);
}

export const landedField = ({ game }: Rules, { board, piece }: Page): Field =>
  withBlocks(fieldOf(game, board), piece);

/** The position that a page leaves, once all has fallen and cleared. */
export function boardAfter(study: Rules, page: Page): Board {
  const field = LOGIC[study.game].cleared(landedField(study, page), rulesOfStudy(study));
  return { ...page.board, rows: rowsOf(field) };
}

export function piecesFrom(
  study: Rules,
  { randomiser, seed, dealt }: Dealer,
  count: number,
): string[] {
  const rules = { ...rulesOfStudy(study), randomiser } as RuleSet;
  return LOGIC[study.game].sequence(rules, seed, dealt, count);
}

/** The page with its queue filled to `length`, if it has a dealer. */
export function dealtUp(study: Rules, page: Page, length: number): Page {
  const { board, dealer } = page;
  const count = length - board.queue.length;
  if (!dealer || count <= 0) return page;
  const queue = [...board.queue, ...piecesFrom(study, dealer, count)];
  return {
    ...page,
    board: { ...board, queue },
    dealer: { ...dealer, dealt: dealer.dealt + count },
  };
}

/** The page of a move that is made in the position after `from`. */
export function pageOfMove(
  study: Rules,
  from: Page,
  { hold: held, blocks, spin }: Placement,
): Page {
  const { queue, hold } = from.board;
  const holds = held || (study.game === 'lines' && queue.at(0) !== blocks[0].kind);
  const taken = holds && !hold ? 2 : 1;
  const { board, dealer } = dealtUp(study, from, taken + (from.dealer?.shown ?? 0));
  return {
    depth: from.depth + 1,
    board: {
      ...boardAfter(study, from),
      queue: board.queue.slice(taken),
      hold: holds ? (queue.at(0) ?? null) : hold,
    },
    piece: blocks,
    comment: '',
    spin,
    ...(dealer && { dealer }),
  };
}

const isSameStep = (a: Page, b: Page) =>
  keyOfBlocks(a.piece) === keyOfBlocks(b.piece) &&
  (a.spin ?? b.spin) === b.spin &&
  a.board.hold === b.board.hold &&
  a.board.rows.join() === b.board.rows.join();

/** Goes on from page `at` with a page, which is added unless it is there. It may throw a FormatError. */
export function withStep(pages: Page[], at: number, step: Page): Changed {
  const known = childrenOf(pages, at).find((child) => isSameStep(pages[child], step));
  if (known !== undefined) return { pages, at: known };
  checkLimit('pages', pages.length + 1, MAX_PAGES);
  return withChild(pages, at, step);
}

/** Plays moves from page `at`, and gives the index of each. */
export function withMoves(study: Study, at: number, moves: readonly Placement[]) {
  let { pages } = study;
  const path = moves.map((move) => {
    ({ pages, at } = withStep(pages, at, pageOfMove(study, pages[at], move)));
    return at;
  });
  return { pages, path };
}

/** A link may begin with a move. A first page without it lets another be played in its place. */
export function withStart(study: Study): { study: Study; at: number } {
  const [first] = study.pages;
  if (!isMove(study, first) || study.pages.length === MAX_PAGES) return { study, at: 0 };
  const board = { ...first.board, queue: [pieceOf(study, first), ...first.board.queue] };
  const moves = study.pages.map((page) => ({ ...page, depth: page.depth + 1 }));
  return {
    study: { ...study, pages: [{ depth: 0, board, piece: [], comment: '' }, ...moves] },
    at: 1,
  };
}
