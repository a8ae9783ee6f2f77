import { makePuzzle } from '../../src/bots/puzzles/puzzle.ts';
import { SOLVE_LIMITS } from '../../src/bots/solve-limits.ts';
import { solve } from '../../src/bots/solve.ts';
import { outcomeOf } from '../../src/engine/game.ts';
import { GAME_NAMES, type GameName } from '../../src/engine/setup.ts';
import { themeOf, THEMES } from '../../src/engine/themes.ts';
import { place, startAssignment } from '../support/puzzle.ts';
import { defineBench, progress, quantile, rounded, usualFlags } from './bench.ts';

type Puzzle = ReturnType<typeof makePuzzle>;

/** The lowest rating of each band. */
const BANDS = [0, 800, 1050, 1300, 1550];
const BUDGETS = [100, 1000, 10_000];

const bandOf = ({ rating }: Puzzle) => BANDS.findLast((lowest) => rating >= lowest);

/** The same for puzzles that differ only in their colours. */
function keyOf({ game, board: { rows, queue } }: Puzzle): string {
  if (game === 'lines') return `${rows.join().replace(/\w/g, 'X')} ${queue.join()}`;
  const text = `${rows.join()} ${queue.join()}`;
  const colours = [...new Set(text.match(/[RGBY]/g))];
  return text.replace(/[RGBY]/g, (colour) => String(colours.indexOf(colour)));
}

/** There is no hold, so a shorter solution would be one for the queue without its last piece. */
function hasNoShorter(puzzle: Puzzle): boolean {
  const board = { ...puzzle.board, queue: puzzle.board.queue.slice(0, -1) };
  const { solutions, isExhaustive } = solve(startAssignment({ ...puzzle, board }), SOLVE_LIMITS);
  return isExhaustive && solutions.length === 0;
}

/** The solver knows the goal, and gives up after so many fields. */
const isSolvedWithin = (puzzle: Puzzle, fields: number): boolean =>
  solve(startAssignment(puzzle), { fields, solutions: 1 }).solutions.length > 0;

const percent = <T>(all: T[], passes: (each: T) => boolean) =>
  rounded((100 * all.filter(passes).length) / all.length, 1);

function measure(game: GameName, first: number, count: number) {
  const times: number[] = [];
  const puzzles = Array.from({ length: count }, (_, at) => {
    if (at % 100 === 0) progress(`${game}: ${at} of ${count}`);
    const began = performance.now();
    const puzzle = makePuzzle(game, first + at);
    times.push(performance.now() - began);
    return { ...puzzle, theme: themeOf(game, first + at) };
  });
  const isSolved = (puzzle: Puzzle) =>
    outcomeOf(puzzle.solution.reduce(place, startAssignment(puzzle)), 0) === 'finished';
  const bands = BANDS.map((from) => {
    const own = puzzles.filter((puzzle) => bandOf(puzzle) === from);
    const solvedWithin = (fields: number) =>
      percent(own, (puzzle) => isSolvedWithin(puzzle, fields));
    return {
      from,
      puzzles: own.length,
      percentSolvedWithin: Object.fromEntries(BUDGETS.map((each) => [each, solvedWithin(each)])),
    };
  });
  return {
    made: count,
    solvedByRealActions: puzzles.filter(isSolved).length,
    withNoShorterSolution: puzzles.filter(hasNoShorter).length,
    repeats: count - new Set(puzzles.map(keyOf)).size,
    mostMoves: Math.max(...puzzles.map(({ solution }) => solution.length)),
    mostLinks: Math.max(0, ...puzzles.flatMap(({ goal }) => (goal.kind === 'links' ? goal.n : []))),
    themes: Object.fromEntries(
      THEMES[game].map((name) => [name, puzzles.filter(({ theme }) => theme === name).length]),
    ),
    bands,
    percentUnderASecond: percent(times, (ms) => ms < 1000),
    ms: {
      median: rounded(quantile(times, 0.5), 0),
      p95: rounded(quantile(times, 0.95), 0),
      most: rounded(Math.max(...times), 0),
    },
  };
}

export const bench = defineBench(usualFlags(1000), ({ seed, games }) => ({
  seed,
  ...Object.fromEntries(GAME_NAMES.map((game) => [game, measure(game, seed, games)])),
}));
