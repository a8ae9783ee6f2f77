import * as v from 'valibot';
import { LOGIC } from '../../engine/logic.ts';
import type { Goal } from '../../engine/goal.ts';
import type { Board, GameName } from '../../engine/setup.ts';
import { FormatError } from '../problem.ts';
import { boardQuery, parseBoardIn } from './route.ts';
import { GoalSchema } from '../stored/setup.ts';

/** A puzzle without its answer, such as `#/puzzles/chains?board=…&queue=…&goal=links-all-3-up`. */
export function makePuzzleAddress(
  game: GameName,
  board: Board,
  { kind, of, n, orMore }: Goal,
): string {
  return `#/puzzles/${game}?${boardQuery(game, board)}&goal=${kind}-${of}-${n}${orMore ? '-up' : ''}`;
}

export function parsePuzzle(game: GameName, query: URLSearchParams): { board: Board; goal: Goal } {
  const board = parseBoardIn(game, query);
  if (!board || board.queue.length === 0) throw new FormatError({ code: 'noPieces' });
  const [, kind, of, n, more] = /^(\w+)-(\w+)-(\d{1,4})(-up)?$/.exec(query.get('goal') ?? '') ?? [];
  const goal = { kind, of, n: Number(n), orMore: more !== undefined };
  if (!v.is(GoalSchema, goal) || !LOGIC[game].goalKinds.includes(goal.kind))
    throw new FormatError({ code: 'badGoal' });
  return { board, goal };
}
