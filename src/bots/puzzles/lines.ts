// A T-spin or an all clear is stacked to its end, and the last pieces are taken off again. A dig or
// a combo is played forward, with whichever pieces suit it.
import {
  blocksOf,
  makeField,
  withBlocks,
  type Block,
  type Field,
  type Point,
} from '../../engine/field.ts';
import { garbageRow } from '../../engine/lines/garbage.ts';
import { fullRows, withoutFullRows } from '../../engine/lines/lock.ts';
import { KINDS } from '../../engine/lines/piece.ts';
import { WELL_HEIGHT, WIDTH } from '../../engine/lines/player.ts';
import { draw, drawFrom, shuffled, type Random } from '../../engine/random.ts';
import type { ThemeOf } from '../../engine/themes.ts';
import { holes } from '../review/measures.ts';
import { atLeast, exactly, verifyDraft, type Draft, type VerifiedDraft } from './draft.ts';
import { dropsOn, KEPT_FREE, stacked } from './stacker.ts';
import { surpriseOf } from './surprise.ts';

const MOST_FIELDS = 30_000;

/** `-` stays empty for the T, and `+` is its roof. The `rows`, from the lowest, are to be full. */
const SLOTS = [
  { picture: ['--.', '--+', '---', '.-.'], rows: [0, 1] },
  { picture: ['--.', '--+', '---', '.-.'], rows: [0, 1] },
  { picture: ['..---', '++---', '+----', '.-...', '.--..', '.-...'], rows: [0, 1, 2] },
];

export const cellsIn = (rows: number[]): Point[] =>
  rows.flatMap((y) => Array.from({ length: WIDTH }, (_, x) => ({ x, y })));
export const lowest = (count: number) => Array.from({ length: count }, (_, y) => y);

/** Garbage that lies too deep to matter yet. It varies a short puzzle, but would slow the search of a long one. */
const deepGarbage = (random: Random, moves: number) =>
  lowest(moves > 3 ? 0 : 2 + draw(random, 3)).map(() => garbageRow(WIDTH, draw(random, WIDTH)));

const fieldWith = (below: string[], pieces: Block[][]): Field => [
  ...below,
  ...withBlocks(makeField(WIDTH, WELL_HEIGHT), pieces.flat()),
];

/** Takes `count` pieces off the top, and gives their kinds in an order that puts them back. */
export function peeled(random: Random, pieces: Block[][], count: number) {
  let left = pieces;
  const queue: string[] = [];
  while (queue.length < count && left.length > 0) {
    const isUnder = (piece: Block[], other: Block[]) =>
      other !== piece && piece.some(({ x, y }) => other.some((cell) => cell.x === x && cell.y > y));
    const onTop = left.filter((piece) => !left.some((other) => isUnder(piece, other)));
    // The last piece of a T-slot is its roof, which is the one to find.
    const taken = queue.length === 0 ? left[left.length - 1] : drawFrom(random, onTop);
    left = left.filter((piece) => piece !== taken);
    queue.unshift(taken[0].kind);
  }
  return { left, queue };
}

/** Adds a piece that leaves no hole and keeps clear of the `needed` columns, if there is room for one. */
function withStray(random: Random, field: Field, needed: Point[]): Field {
  const stray = shuffled(
    random,
    KINDS.flatMap((kind) => dropsOn(field, kind)),
  ).find(
    (piece) =>
      !piece.some(({ x }) => needed.some((cell) => cell.x === x)) &&
      holes(withBlocks(field, piece)) === holes(field),
  );
  return withBlocks(field, stray ?? []);
}

export function spin(random: Random, moves: number): Draft | null {
  const { picture, rows } = drawFrom(random, SLOTS);
  const { length: width } = picture[0];
  const shift = draw(random, WIDTH - width + 1);
  const isMirrored = draw(random, 2) === 1;
  const marks = blocksOf(picture.toReversed()).map(({ x, y, kind }) => ({
    y,
    kind,
    x: shift + (isMirrored ? width - 1 - x : x),
  }));
  const free = marks.filter(({ kind }) => kind === KEPT_FREE);
  const roof = marks.filter(({ kind }) => kind !== KEPT_FREE);
  const room = withBlocks(makeField(WIDTH, picture.length), free);
  const pieces = stacked(random, room, [...cellsIn(rows), ...roof]);
  if (!pieces) return null;
  const { left, queue } = peeled(random, pieces, moves - 1);
  const needed = [...marks, ...pieces.filter((piece) => !left.includes(piece)).flat()];
  const bare = fieldWith(deepGarbage(random, moves), left);
  const field = withStray(random, withStray(random, bare, needed), needed);
  return {
    field,
    queue: [...queue, 'T'],
    goal: exactly('spin', rows.length),
  };
}

function allClear(random: Random, moves: number): Draft | null {
  // Filling each row from the left would leave the same few gaps on the right.
  const cells = lowest(4).flatMap((y) => shuffled(random, cellsIn([y])));
  const pieces = stacked(random, makeField(WIDTH, 4), cells);
  if (!pieces) return null;
  const { left, queue } = peeled(random, pieces, moves);
  const field = fieldWith([], left);
  // In another order they often have to go in another way, with a row cleared in between.
  return {
    field: withoutFullRows(field),
    queue: shuffled(random, queue),
    goal: exactly('clear', 0),
  };
}

/** What a drop of each kind leaves, leaving out the kinds that have just been played. */
function optionsOn(random: Random, field: Field, queue: string[]) {
  const kinds = shuffled(random, KINDS).filter((kind) => !queue.slice(-3).includes(kind));
  return kinds.flatMap((kind) =>
    shuffled(random, dropsOn(field, kind)).map((piece) => {
      const landed = withBlocks(field, piece);
      return { piece, lines: fullRows(landed).length, after: withoutFullRows(landed) };
    }),
  );
}

function dig(random: Random, moves: number): Draft | null {
  let hole = draw(random, WIDTH);
  const garbage = lowest(2 + draw(random, 3)).map(() => {
    if (draw(random, 4) > 0) hole = draw(random, WIDTH);
    return garbageRow(WIDTH, hole);
  });
  const rubble = moves > 2 ? 1 + draw(random, 2) : 1;
  const pieces = stacked(random, makeField(WIDTH, rubble + 1), cellsIn(lowest(rubble)));
  if (!pieces) return null;
  const field = fieldWith(
    garbage,
    peeled(random, pieces, Math.max(1, moves - 2) + draw(random, 2)).left,
  );
  const goal = atLeast('lines', garbage.length + rubble);
  const queue: string[] = [];
  let stack = field;
  let left = goal.n;
  let waste = 0;
  while (left > 0) {
    const costs = optionsOn(random, stack.slice(0, left + 6), queue).map((option) => ({
      ...option,
      cost: holes(option.after) + option.piece.filter(({ y }) => y >= left).length - option.lines,
    }));
    const { piece, lines, after } = costs.reduce((a, b) => (b.cost < a.cost ? b : a));
    queue.push(piece[0].kind);
    waste += piece.filter(({ y }) => y >= left).length;
    stack = after;
    left -= lines;
    // With many cells to spare, there would be many solutions.
    if (waste > 2 * moves || (left > 0 && queue.length === moves)) return null;
  }
  return { field: [...deepGarbage(random, moves), ...field], queue, goal };
}

/** What lies at the bottom of a well, from the floor up. */
const RESIDUES = [
  ['X.'],
  ['X..'],
  ['XX.'],
  ['XX.', 'X..'],
  ['XXX.'],
  ['XX..', 'X...'],
  ['X...', 'X...', 'X...'],
  ['X..X', 'X...'],
];

function combo(random: Random, moves: number): Draft | null {
  const residue = drawFrom(random, RESIDUES);
  const { length: width } = residue[0];
  const shift = drawFrom(random, [0, (WIDTH - width) >> 1, WIDTH - width]);
  const rows = moves + draw(random, 2);
  const well = cellsIn(lowest(rows + 2)).filter(({ x }) => x >= shift && x < shift + width);
  const room = withBlocks(
    makeField(WIDTH, rows + 2),
    well.map((cell) => ({ ...cell, kind: KEPT_FREE })),
  );
  const pieces = stacked(random, room, cellsIn(lowest(rows)));
  if (!pieces) return null;
  const isMirrored = draw(random, 2) === 1;
  const left = blocksOf(residue).map((block) => ({
    ...block,
    x: shift + (isMirrored ? width - 1 - block.x : block.x),
  }));
  const field = withStray(random, fieldWith([], [...pieces, left]), well);
  const queue: string[] = [];
  for (let stack = field; queue.length < moves;) {
    const next = optionsOn(random, stack, queue).find(({ lines }) => lines === 1);
    if (!next) return null;
    queue.push(next.piece[0].kind);
    stack = next.after;
  }
  return { field, queue, goal: exactly('combo', moves) };
}

/** For each level: its moves, and the number of good drafts from which the most surprising is taken. */
const RECIPES = {
  spin: { draft: spin, moves: [1, 2, 2, 3, 3, 4], drafts: [1, 1, 3, 1, 4, 1] },
  'all-clear': { draft: allClear, moves: [3, 4, 4, 4, 5, 6], drafts: [1, 1, 3, 10, 8, 4] },
  dig: { draft: dig, moves: [2, 2, 3, 3, 4, 4], drafts: [1, 2, 1, 2, 1, 2] },
  combo: { draft: combo, moves: [2, 3, 4, 5, 6, 6], drafts: [1, 2, 6, 8, 6, 10] },
};

export function linesPuzzle(random: Random, theme: ThemeOf<'lines'>, level: number): VerifiedDraft {
  const recipe = RECIPES[theme];
  const moves = recipe.moves[level];
  const good: Required<VerifiedDraft>[] = [];
  while (good.length < recipe.drafts[level]) {
    const draft = recipe.draft(random, moves);
    const isSound = draft?.queue.length === moves && fullRows(draft.field).length === 0;
    const found = isSound && verifyDraft('lines', draft, MOST_FIELDS);
    if (!found) continue;
    const surprise = Math.min(
      ...found.solutions.map((solution) => surpriseOf(found.field, solution)),
    );
    good.push({ ...found, surprise });
  }
  return good.reduce((a, b) => (b.surprise > a.surprise ? b : a));
}
