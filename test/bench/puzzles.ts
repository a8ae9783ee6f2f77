import { gameAfter } from '../../src/bots/follow.ts';
import { LEVELS } from '../../src/bots/levels.ts';
import { makePuzzle } from '../../src/bots/puzzles/puzzle.ts';
import { situationOf } from '../../src/bots/situation.ts';
import { SOLVE_LIMITS } from '../../src/bots/solve-limits.ts';
import { solve } from '../../src/bots/solve.ts';
import { think } from '../../src/bots/think.ts';
import { outcomeOf, type Game } from '../../src/engine/game.ts';
import { GAME_NAMES, type GameName } from '../../src/engine/setup.ts';
import { themeOf, THEMES } from '../../src/engine/themes.ts';
import { place, startAssignment } from '../support/puzzle.ts';
import { defineBench, progress, quantile, rounded, usualFlags, wholeNumber } from './bench.ts';

type Puzzle = ReturnType<typeof makePuzzle>;

/** The lowest rating of each band. */
const BANDS = [0, 800, 1050, 1300, 1550];
const BOT_LEVELS = [1, 3, 5];
const MOVES_TRIED = 3;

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

/** A bot knows nothing of the goal. It tries its three best moves for each piece, and every move for the last. */
function botSolves(game: Game, level: number): boolean {
  if (outcomeOf(game, 0)) return outcomeOf(game, 0) === 'finished';
  const situation = situationOf(game, 0);
  if (situation.pieces.length === 1) return solve(game, SOLVE_LIMITS).solutions.length > 0;
  return think(situation, LEVELS[situation.rules.game][level - 1].budget)
    .slice(0, MOVES_TRIED)
    .some(({ placement }) => {
      const after = gameAfter(game, placement);
      return after && botSolves(after, level);
    });
}

const percent = <T>(all: T[], passes: (each: T) => boolean) =>
  rounded((100 * all.filter(passes).length) / all.length, 1);

function measure(game: GameName, first: number, count: number, sample: number) {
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
    progress(`${game}: bots on ratings from ${from}`);
    const solvedBy = (level: number) =>
      percent(own.slice(0, sample), (puzzle) => botSolves(startAssignment(puzzle), level));
    return {
      from,
      puzzles: own.length,
      percentSolvedByLevel: Object.fromEntries(BOT_LEVELS.map((level) => [level, solvedBy(level)])),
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

export const bench = defineBench(
  { ...usualFlags(1000), sample: wholeNumber(60) },
  ({ seed, games, sample }) => ({
    seed,
    ...Object.fromEntries(GAME_NAMES.map((game) => [game, measure(game, seed, games, sample)])),
  }),
);
