// Drafts a Lines puzzle backwards: carves its pieces, the last first, out of a stack with full rows.
import { below, countBits, coveredIn, heightOf, usedRows } from '../../src/bots/lines/columns.ts';
import { generate, MOST_MOVES } from '../../src/bots/lines/generate.ts';
import { blocksOfMove, FULL, makeMove, MINI, NO_SPIN } from '../../src/bots/lines/move.ts';
import { SHAPES, T } from '../../src/bots/lines/shapes.ts';
import { EMPTY } from '../../src/engine/field.ts';
import { GARBAGE } from '../../src/engine/lines/garbage.ts';
import { KINDS } from '../../src/engine/lines/piece.ts';
import { WIDTH } from '../../src/engine/lines/player.ts';
import { STANDARD_LINES } from '../../src/engine/lines/presets.ts';
import { draw } from '../../src/engine/random.ts';

const TRIES = 150;
const SPIN_OF_GOAL = { spin: FULL, miniSpin: MINI };
const reachable = new Int32Array(MOST_MOVES);

const fullRows = (columns) => columns.reduce((rows, column) => rows & column);

/** Full rows under an uneven top, which may have one cell that overhangs. */
function makeStack(random, { kind, lines, hasRoof }) {
  let extra = draw(random, 3);
  const columns = Int32Array.from({ length: WIDTH }, () => {
    extra = Math.max(
      0,
      Math.min(hasRoof ? 2 : 1, extra + [-2, -1, 0, 0, 0, 0, 0, 0, 1, 2][draw(random, 10)]),
    );
    return below(lines + (kind === 'clear' ? 0 : extra));
  });
  const x = draw(random, WIDTH);
  const beside = columns[x + 2 * draw(random, 2) - 1];
  if (hasRoof && beside > columns[x]) columns[x] |= 1 << (heightOf(beside) - 1);
  return columns;
}

/** Whether every cell is joined to the floor through others. */
function isGrounded(columns) {
  let joined = columns.map((column) => column & 1);
  for (let step = 0; step < 2 * WIDTH; step++) {
    joined = joined.map(
      (cells, x, all) =>
        (cells | (cells << 1) | (cells >> 1) | all[x - 1] | all[x + 1]) & columns[x],
    );
  }
  return joined.every((cells, x) => cells === columns[x]);
}

/** Removes, in place, a piece that real moves can put back. Gives its kind, or null. */
function carve(random, columns, lines, spin) {
  for (let i = 0; i < TRIES; i++) {
    const kind = spin === NO_SPIN ? draw(random, KINDS.length) : T;
    const facing = SHAPES[kind][draw(random, 4)].twin;
    const move = makeMove(kind, facing, draw(random, WIDTH), draw(random, lines + 1), spin);
    const blocks = blocksOfMove(move);
    if (!blocks.every(({ x, y }) => (columns[x] >> y) & 1)) continue;
    const rest = columns.slice();
    for (const { x, y } of blocks) rest[x] ^= 1 << y;
    const count = generate(rest, kind, STANDARD_LINES, false, reachable);
    if (!reachable.subarray(0, count).includes(move) || !isGrounded(rest)) continue;
    columns.set(rest);
    return KINDS[kind];
  }
  return null;
}

function rowsIn(columns) {
  return Array.from({ length: heightOf(usedRows(columns)) }, (_, y) =>
    Array.from(columns, (column) => ((column >> y) & 1 ? GARBAGE : EMPTY)).join(''),
  ).reverse();
}

function draft(random, wish) {
  const { kind, lines, moves, hasRoof } = wish;
  const columns = makeStack(random, wish);
  if (fullRows(columns) !== below(lines)) return null;
  const queue = [];
  for (let move = 0; move < moves; move++) {
    const piece = carve(random, columns, lines, (move === 0 && SPIN_OF_GOAL[kind]) || NO_SPIN);
    const isAtOnce = kind !== 'lines' && kind !== 'clear';
    if (!piece || (isAtOnce && fullRows(columns) !== 0)) return null;
    queue.unshift(piece);
  }
  const covered = columns.reduce((sum, column) => sum + countBits(coveredIn(column)), 0);
  if (fullRows(columns) !== 0 || covered > (hasRoof ? lines + 2 : 0)) return null;
  if (kind === 'lines' && hasRoof && covered === 0) return null;
  if (new Set(queue).size < moves - 1) return null;
  // Now and then two pieces come the wrong way round, which calls for hold.
  if (moves > 1 && draw(random, 3) === 0) queue.push(...queue.splice(-2).reverse());
  const goal = { kind, of: 'all', n: kind === 'clear' ? 0 : lines, orMore: kind === 'lines' };
  return { goal, queue, rows: rowsIn(columns) };
}

/** By moves: a goal, its rows, and whether anything may overhang. */
// prettier-ignore
const THEMES = [
  [['lines', 2], ['clear', 2], ['lines', 3], ['spin', 1, true], ['spin', 2, true], ['lines', 2, true], ['miniSpin', 1, true], ['clear', 3], ['spin', 2, true], ['spin', 3, true]],
  [['lines', 2], ['clear', 2], ['linesAtOnce', 4], ['spin', 2, true], ['lines', 3, true], ['clear', 3], ['spin', 1, true], ['linesAtOnce', 3], ['clear', 4, true], ['spin', 3, true]],
  [['lines', 3], ['clear', 3], ['spin', 2, true], ['linesAtOnce', 4], ['lines', 4, true], ['clear', 4], ['spin', 3, true], ['lines', 5], ['clear', 4, true]],
  [['clear', 3], ['lines', 4], ['spin', 2, true], ['clear', 4], ['linesAtOnce', 4], ['spin', 3, true], ['clear', 5, true]],
];

function wishFor({ moves, place }) {
  const themes = THEMES[moves - 1];
  const [kind, lines, hasRoof = false] = themes[place % themes.length];
  return { kind, lines, hasRoof, moves };
}

export const lines = { draft, wishFor };
