import { GOAL_SUBJECTS, type Goal } from '../../engine/goal.ts';
import type { Board, GameName } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';
import { FormatError } from '../problem.ts';
import { boardQuery, parseBoardIn } from './route.ts';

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
  const [, kindName, subject, n, more] =
    /^(\w+)-(\w+)-(\d{1,4})(-up)?$/.exec(query.get('goal') ?? '') ?? [];
  const kind = SPECS[game].goalKinds.find((each) => each === kindName);
  const of = GOAL_SUBJECTS.find((each) => each === subject);
  if (!kind || !of) throw new FormatError({ code: 'badGoal' });
  return { board, goal: { kind, of, n: Number(n), orMore: more !== undefined } };
}
