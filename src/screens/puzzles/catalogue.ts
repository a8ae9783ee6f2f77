import type { Goal } from '../../engine/goal.ts';
import type { Board, GameName } from '../../engine/setup.ts';
import type { Placement } from '../../search/bot.ts';

export interface Puzzle {
  id: string;
  game: GameName;
  board: Board;
  goal: Goal;
  moves: number;
  lesson?: string;
  solution?: Placement[];
}

export const PUZZLES: Record<GameName, Puzzle[]> = { lines: [], chains: [] };

export const puzzleById = (id: string) =>
  Object.values(PUZZLES)
    .flat()
    .find((puzzle) => puzzle.id === id);
