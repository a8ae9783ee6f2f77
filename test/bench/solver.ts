import { SOLVE_LIMITS } from '../../src/bots/solve-limits.ts';
import { solve } from '../../src/bots/solve.ts';
import { emptyBoard } from '../../src/engine/board.ts';
import { goalOf, startPuzzle } from '../support/puzzle.ts';
import { defineBench, progress, rounded } from './bench.ts';

const LOADED = 'YGBRYG GBRYGB YGBRYG YGBRYG BRYGBR RYGBRY BRYGBR BRYGBR';
const FOUR_PAIRS = 'RG BY GB YR';

/** Each has four pieces and, but for the first, a goal that makes the search try nearly everything. */
const CASES = {
  'chains, four links': ['chains', 'links 4', '.GB... .RGB.. .RGBYY', 'RG BY RY GB'],
  'chains, empty field': ['chains', 'groupSize 9', '', FOUR_PAIRS],
  'chains, long chains': ['chains', 'blobs 61 R', LOADED, FOUR_PAIRS],
  'chains, colours': ['chains', 'colours 5', LOADED, FOUR_PAIRS],
  'chains, frequent pops': ['chains', 'linkColours 5', `RRGGBB RYYGPB ${LOADED}`, FOUR_PAIRS],
  'chains, near the top': ['chains', 'colours 5', `RG..B. GY..RG BRYGBR ${LOADED}`, FOUR_PAIRS],
  'lines, a spin': ['lines', 'spin 2', 'XXXXX.XXXX XXXX.XXXXX', 'J L S T'],
  'lines, buried rows': ['lines', 'lines 3', 'XX.X.XX.XX X.XXXXXXXX XXXXXXXX.X', 'J L T S'],
};

export const bench = defineBench({}, () => {
  const cases = Object.entries(CASES).map(([name, [game, goal, rows, queue]]) => {
    const [board, split] = [emptyBoard(game), (text) => text.split(' ').filter(Boolean)];
    const puzzle = startPuzzle({
      game,
      goal: goalOf(goal),
      board: { ...board, rows: split(rows), queue: split(queue) },
    });
    const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
    const { solutions, isExhaustive } = solve(puzzle, SOLVE_LIMITS);
    const ms = rounded(performance.now() - began, 0);
    const { user, system } = process.cpuUsage(cpuBefore);
    progress(`${name}: ${ms} ms`);
    const cpuMs = rounded((user + system) / 1000, 0);
    return { name, solutions: solutions.length, isExhaustive, ms, cpuMs };
  });
  return { slowestMs: Math.max(...cases.map(({ ms }) => ms)), cases };
});
