// A stored page says only how it differs from the page that it follows, which for most moves is
// just the piece. Nothing here depends on the rules, so no change to them can spoil a study.

import * as v from 'valibot';
import type { Block } from '../../engine/field.ts';
import { SPINS } from '../../engine/lines/piece.ts';
import { isInRange } from '../../engine/range.ts';
import type { GameName } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';
import { emptyBoard } from '../../engine/board.ts';
import { MAX_QUEUE } from '../board.ts';
import { checkLimit, damaged } from '../problem.ts';
import {
  CHANGES,
  MAX_COMMENT,
  MAX_PAGES,
  mergedRows,
  RANDOMISERS,
  type Dealer,
  type Page,
} from '../study.ts';
import { arePieces, areRows, GoalSchema } from './board.ts';
import { MarkSchema } from './mark.ts';
import { checked, CountSchema, exactly, known, SeedSchema, whole } from './schema.ts';

/** A fumen's comment can give a longer queue than can be typed. */
const LONGEST_QUEUE = 5 * MAX_QUEUE;
const MOST_DEALT = 10_000_000;

const DealerSchema = exactly<Dealer>({
  randomiser: known(RANDOMISERS),
  seed: SeedSchema,
  dealt: whole(0, MOST_DEALT),
  shown: whole(1, 20),
});

const StoredPageSchema = v.strictObject({
  /** Unless it is one more than that of the page before it in the list. */
  depth: v.optional(whole(0, MAX_PAGES)),
  size: v.optional(v.tuple([CountSchema, CountSchema])),
  /** Divided by slashes. Left out where they are the last page's, with its piece locked in. */
  rows: v.optional(v.string()),
  /** Each block as its letter, its column and its row, the last two in base 64. */
  piece: v.optional(v.pipe(v.string(), v.maxLength(3 * 1000))),
  /** The pieces gone from the front of the queue, and the letters of those that have joined it. */
  taken: v.optional(CountSchema),
  added: v.optional(v.string()),
  hold: v.optional(v.nullable(v.string())),
  comment: v.optional(v.pipe(v.string(), v.maxLength(MAX_COMMENT))),
  /** Left out where it is the last page's, and has dealt the pieces that were added. */
  dealer: v.optional(v.nullable(DealerSchema)),
  spin: v.optional(v.picklist(SPINS)),
  change: v.optional(known(CHANGES)),
  goal: v.optional(GoalSchema),
  mark: v.optional(MarkSchema),
  value: v.optional(CountSchema),
});
type StoredPage = v.InferOutput<typeof StoredPageSchema>;

const ZERO = '0'.charCodeAt(0);
const makePiece = (blocks: Block[]) =>
  blocks.map(({ kind, x, y }) => kind + String.fromCharCode(ZERO + x, ZERO + y)).join('');
const parsePiece = (text: string): Block[] =>
  (text.match(/.{1,3}/gs) ?? []).map((block) => ({
    x: block.charCodeAt(1) - ZERO,
    y: block.charCodeAt(2) - ZERO,
    kind: block[0],
  }));

const blankPage = (game: GameName): Page => ({
  depth: -1,
  board: emptyBoard(game),
  piece: [],
  comment: '',
});
const afterDealing = (dealer: Dealer | undefined, count: number) =>
  dealer && { ...dealer, dealt: dealer.dealt + count };
const isSameDealer = (a?: Dealer, b?: Dealer) =>
  (['randomiser', 'seed', 'dealt', 'shown'] as const).every((key) => a?.[key] === b?.[key]);

/** Caches each page's stored form, which every save of the study would otherwise work out again. */
const made = new WeakMap<Page, { parent?: Page; stored: StoredPage }>();

function makePage(game: GameName, page: Page, parent = blankPage(game)): StoredPage {
  const { board, piece, comment, dealer, spin, change, goal, mark, value } = page;
  const before = parent.board;
  const taken = [...before.queue, ''].findIndex((_, count) =>
    before.queue.every((each, at) => at < count || each === board.queue[at - count]),
  );
  const added = board.queue.slice(before.queue.length - taken);
  const rows = board.rows.join('/');
  const parts: StoredPage = {
    ...((board.width !== before.width || board.height !== before.height) && {
      size: [board.width, board.height],
    }),
    ...(rows !== mergedRows(game, parent).join('/') && { rows }),
    ...(piece.length > 0 && { piece: makePiece(piece) }),
    ...(taken > 0 && { taken }),
    ...(added.length > 0 && { added: added.join('') }),
    ...(board.hold !== before.hold && { hold: board.hold }),
    ...(comment !== parent.comment && { comment }),
    ...(!isSameDealer(dealer, afterDealing(parent.dealer, added.length)) && {
      dealer: dealer ?? null,
    }),
    spin,
    change,
    goal,
    mark,
    value,
  };
  return Object.fromEntries(
    Object.entries<unknown>(parts).filter(([, part]) => part !== undefined),
  );
}

/** Any run of a study's pages. One whose parent is not in the run is written in full. */
export function makePages(game: GameName, pages: readonly Page[]): StoredPage[] {
  const lastAt: (Page | undefined)[] = [];
  return pages.map((page, index) => {
    const parent = lastAt[page.depth - 1];
    lastAt[page.depth] = page;
    let known = made.get(page);
    if (!known || known.parent !== parent)
      made.set(page, (known = { parent, stored: makePage(game, page, parent) }));
    const follows = page.depth === (index > 0 ? pages[index - 1].depth + 1 : 0);
    return follows ? known.stored : { depth: page.depth, ...known.stored };
  });
}

function isSound(game: GameName, { board, piece, goal }: Page, newPieces: string[]): boolean {
  const { fieldWidths, fieldHeights, rowsAbove, cellKinds, goalKinds } = SPECS[game];
  const { width, height, rows, hold } = board;
  return (
    isInRange(width, fieldWidths) &&
    isInRange(height, fieldHeights) &&
    rows.length <= height + rowsAbove &&
    areRows(game, rows, width) &&
    arePieces(game, hold === null ? newPieces : [hold, ...newPieces]) &&
    piece.every(
      ({ x, y, kind }) =>
        x >= 0 && x < width && y >= 0 && y < height + rowsAbove && cellKinds.includes(kind),
    ) &&
    (!goal || goalKinds.includes(goal.kind))
  );
}

function parsePage(
  game: GameName,
  stored: StoredPage,
  depth: number,
  parent = blankPage(game),
): Page {
  const { size, rows, piece = '', taken = 0, added = '', hold, comment, dealer, ...notes } = stored;
  const before = parent.board;
  const [width, height] = size ?? [before.width, before.height];
  const newPieces = added.match(new RegExp(`.{1,${SPECS[game].lettersPerPiece}}`, 'gs')) ?? [];
  const queue = taken > 0 || added ? [...before.queue.slice(taken), ...newPieces] : before.queue;
  checkLimit('queue', queue.length, LONGEST_QUEUE);
  const ownDealer = dealer === undefined ? afterDealing(parent.dealer, newPieces.length) : dealer;
  const page: Page = {
    ...notes,
    depth,
    board: {
      width,
      height,
      rows: rows?.split('/').filter(Boolean) ?? mergedRows(game, parent),
      queue,
      hold: hold === undefined ? before.hold : hold,
    },
    piece: parsePiece(piece),
    comment: comment ?? parent.comment,
    ...(ownDealer && { dealer: ownDealer }),
  };
  if (!isSound(game, page, newPieces)) throw damaged('pages');
  return page;
}

export function parsePages(game: GameName, stored: unknown[]): Page[] {
  checkLimit('pages', stored.length, MAX_PAGES);
  const lastAt: (Page | undefined)[] = [];
  let depth = -1;
  return checked(v.array(StoredPageSchema), stored, 'pages').map((each) => {
    depth = each.depth ?? depth + 1;
    return (lastAt[depth] = parsePage(game, each, depth, lastAt[depth - 1]));
  });
}
