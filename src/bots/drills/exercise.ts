import type { Block, Field, Point } from '../../engine/field.ts';
import type { Goal } from '../../engine/goal.ts';
import type { Board, GameName } from '../../engine/setup.ts';
import type { Press } from '../../engine/well.ts';
import type { Placement } from '../bot.ts';
import type { MatchTask } from './match/task.ts';

/** What every puzzle, lesson and drill comes to: a position, and a goal, a target or a rival. */
export interface Exercise {
  game: GameName;
  board: Board;
  /** The engine judges this. */
  goal?: Goal;
  /** `standingOf` judges this. Pieces then go on coming after the board's own, from `seed`. */
  target?: Target;
  /** `judgeMatch` judges this, in a round against a rival. */
  match?: MatchTask;
  seed?: number;
  lacksHold?: boolean;
  /** Where one is known, the tutor need not search for it. */
  solution?: Placement[];
  rating?: number;
  /** What is different in its mirror image, where that is right too. The first pieces are the same. */
  mirror?: Pick<Exercise, 'board' | 'target' | 'solution'>;
}

/** A piece of a shape. Its rows are counted as if none had been cleared. */
export interface ShapePiece {
  blocks: Block[];
  /** A stage, such as a bag, is begun only when the one before it is complete. */
  stage: number;
  /** Set for a T that has to spin in, and clear so many rows. */
  spin?: { kind: 'mini' | 'full'; lines: number };
}

/** Tetrominoes to put in their places, such as an opener. */
export interface Shape {
  kind: 'shape';
  start: Field;
  pieces: ShapePiece[];
}

/** A chain to build in any colours. */
export interface Form {
  kind: 'form';
  /** Each blob's kind is the number of the link that pops it, from 0. */
  blobs: Block[];
  trigger: Point;
  /** By link, the colours to show where the field leaves a choice. */
  colours: string[];
}

/** One move, to any of these places. */
export interface Spot {
  kind: 'spot';
  places: Placement[];
  /** For finesse: the fewest that take the piece there. */
  presses?: Press[];
  /** For a mistake: what was played in the game. */
  played?: Block[];
}

export type Target = Shape | Form | Spot;

export type FaultReason =
  | 'offShape'
  | 'noSpin'
  | 'blocked'
  | 'wrongColour'
  | 'brokenChain'
  | 'popped'
  | 'offSpot'
  | 'presses'
  | 'sameMistake'
  | 'noBetter';

export interface Fault {
  reason: FaultReason;
  /** What to point at. */
  cells: Point[];
}

/** How an attempt stands against its target. */
export interface Standing {
  /** What there is to place next. */
  ghost: Block[];
  isDone?: boolean;
  fault?: Fault;
}
