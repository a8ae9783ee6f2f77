// Writes src/features/train/lessons/generated.ts. Run as `npx tsx scripts/make-puzzles.ts`.
// A puzzle's id is its place in the list, so once released, a list may only grow at its end.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { solve } from '../src/bots/solve.ts';
import { PUZZLE_MODE } from '../src/catalogue/catalogue.ts';
import { makeSetup } from '../src/catalogue/variant.ts';
import { emptyBoard } from '../src/engine/board.ts';
import { startGame } from '../src/engine/game.ts';
import { makeRandom } from '../src/engine/random.ts';
import { chains } from './puzzles/chains.ts';
import { lines } from './puzzles/lines.ts';

const SEED = 1;
/** How many puzzles take one move, two moves and so on. */
const COUNTS = [10, 20, 18, 12];
const MOST_SOLUTIONS = 3;
/** A puzzle that needs a longer search would make its hints slow. */
const MOST_FIELDS = 300_000;
const MOST_DRAFTS = 200_000;

function isGood(game, { goal, queue, rows }) {
  const board = { ...emptyBoard(game), rows, queue };
  const puzzle = startGame(makeSetup({ game, mode: PUZZLE_MODE }, { board, goal }));
  const limits = { solutions: MOST_SOLUTIONS + 1, fields: MOST_FIELDS };
  const { solutions, isExhaustive } = solve(puzzle, limits);
  const isFew = isExhaustive && solutions.length <= MOST_SOLUTIONS;
  return isFew && solutions[0]?.length === queue.length;
}

const textOf = ({ goal: { kind, n, orMore, of }, queue, rows }) =>
  [[kind, n + (orMore ? '+' : ''), of], queue, rows].map((part) => part.join(' ')).join('|');

function makeList(game, { draft, wishFor }) {
  const kept = [];
  function find(wish) {
    // Each has a stream of its own, so that a change to one wish leaves the others alone.
    const random = makeRandom(SEED, kept.length);
    for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
      const puzzle = draft(random, wish);
      const isNew = puzzle && kept.every(({ rows }) => rows.join() !== puzzle.rows.join());
      if (isNew && isGood(game, puzzle)) return puzzle;
    }
    throw new Error(`No puzzle of ${game} fits ${JSON.stringify(wish)}.`);
  }
  COUNTS.forEach((count, grade) => {
    for (let i = 0; i < count; i++) {
      kept.push(find(wishFor({ index: kept.length, moves: grade + 1, place: i, count })));
      console.log(`${game}-${kept.length} ${textOf(kept.at(-1))}`);
    }
  });
  return kept.map(textOf);
}

const lists = { lines: makeList('lines', lines), chains: makeList('chains', chains) };
const file = new URL('../src/features/train/lessons/generated.ts', import.meta.url);
const source = `// Written by scripts/make-puzzles.ts. Each line is goal|queue|rows.
export const GENERATED = ${JSON.stringify(lists)};`;
writeFileSync(file, await format(source, { ...(await resolveConfig(file)), parser: 'typescript' }));
