import { keyOfBlocks } from '../engine/field.ts';
import { ONLY_SEAT, type Game } from '../engine/game.ts';
import type { Goal } from '../engine/goal.ts';
import { rulesAt } from '../engine/seat.ts';
import type { Placement } from './bot.ts';
import { atRest } from './follow.ts';
import { findPath } from './paths.ts';
import type { SolveLimits } from './solve-limits.ts';
import { chainsTree } from './solver/chains-tree.ts';
import { linesTree } from './solver/lines-tree.ts';
import type { Tree } from './solver/tree.ts';

export interface Solved {
  /** Shortest first. */
  solutions: Placement[][];
  /** Whether there are no others. False if a limit stopped the search. */
  isExhaustive: boolean;
  /** How many were tried. */
  fields: number;
}

/** Null for a position that the search cannot hold. */
function treeOf(game: Game, goal: Goal): Tree | null {
  const player = game.players[ONLY_SEAT];
  const rules = rulesAt(game, ONLY_SEAT);
  return rules.game === 'lines' ? linesTree(player, goal, rules) : chainsTree(player, goal, rules);
}

const PROGRESS_STEPS = 32;
/** Bounds the memory that a long search takes. */
const MOST_DEAD_ENDS = 200_000;

/** The same for solutions that put the same pieces in the same cells, in any order. */
export const solutionKey = (solution: readonly Placement[]): string =>
  solution
    .map(({ blocks }) => keyOfBlocks(blocks))
    .sort()
    .join(' ');

function search(tree: Tree, game: Game, limits: SolveLimits, report: (part: number) => void) {
  const found = new Map<string, Placement[]>();
  const deadEnds = new Set<string>();
  const path: number[] = [];
  let fields = 0;
  let isCutShort = false;

  function keep(length: number): void {
    const solution = path.slice(0, length).map((move, depth) => tree.placementOf(depth, move));
    const key = solutionKey(solution);
    if (!found.has(key)) found.set(key, solution);
  }

  /** Whether the move leads to the goal in exactly `left` moves, itself included. */
  function follow(depth: number, move: number, left: number): boolean {
    isCutShort ||= ++fields > limits.fields || found.size >= limits.solutions;
    if (isCutShort) return false;
    path[depth] = move;
    const verdict = tree.play(depth, move);
    if (left > 1) return verdict === 'open' && explore(depth + 1, left - 1);
    if (verdict === 'solved') keep(depth + 1);
    return verdict === 'solved';
  }

  function explore(depth: number, left: number): boolean {
    if (!tree.isHopeful(depth, left)) return false;
    const key = `${left} ${tree.keyAt(depth)}`;
    if (deadEnds.has(key)) return false;
    let isSolved = false;
    for (const move of tree.movesAt(depth, left)) isSolved = follow(depth, move, left) || isSolved;
    if (!isSolved && deadEnds.size < MOST_DEAD_ENDS) deadEnds.add(key);
    report(fields / limits.fields);
    return isSolved;
  }

  // The piece in play may already be too low for some of the places that a new one can reach.
  const firstMoves = tree
    .movesAt(0, tree.pieces)
    .filter((move) => findPath(game, ONLY_SEAT, tree.placementOf(0, move)));
  for (let length = 1; length <= tree.pieces && !isCutShort; length++) {
    if (!tree.isHopeful(0, length)) continue;
    deadEnds.clear();
    firstMoves.forEach((move, index) => {
      follow(0, move, length);
      // The longest solutions take nearly all of the time.
      if (length === tree.pieces && !isCutShort) report((index + 1) / firstMoves.length);
    });
  }
  return { solutions: [...found.values()], isExhaustive: !isCutShort, fields };
}

/** The ways to the goal of a puzzle, from the piece in play or else from the next to appear. */
export function solve(
  puzzle: Game,
  limits: SolveLimits,
  onProgress?: (fraction: number) => void,
): Solved {
  const game = atRest(structuredClone(puzzle));
  const { outcome } = game.players[ONLY_SEAT];
  const { end } = game.setup;
  if (end.kind !== 'goal') throw new Error('Only a game with a goal can be solved.');
  if (outcome)
    return { solutions: outcome === 'finished' ? [[]] : [], isExhaustive: true, fields: 0 };
  const tree = treeOf(game, end.goal);
  if (!tree) return { solutions: [], isExhaustive: false, fields: 0 };

  let reported = 0;
  return search(tree, game, limits, (part) => {
    const step = Math.floor(Math.min(part, 1) * PROGRESS_STEPS);
    if (step <= reported) return;
    reported = step;
    onProgress?.(step / PROGRESS_STEPS);
  });
}
