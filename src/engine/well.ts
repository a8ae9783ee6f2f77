import type { Action } from './action.ts';
import type { Emit } from './events.ts';
import type { Block, Field, Point } from './field.ts';
import type { MatchContext } from './match/garbage.ts';
import type { GoalKind } from './goal.ts';
import type { Mode, OptionRange } from './mode.ts';
import type { GameName, Setup } from './setup.ts';

export const OUTCOMES = ['finished', 'lost'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** One well's state. Each game adds its own fields; all of it is plain data. */
export interface Player {
  game: GameName;
  field: Field;
  queue: string[];
  /** The piece under control, in the game's own terms. */
  piece: object | null;
  score: number;
  /** Pieces locked so far. */
  pieces: number;
  level: number;
  counts: Counts;
  outcome: Outcome | null;
}

export interface Context<M extends Mode = Mode> {
  /** The version of the rules that the game began under. A changed rule must ask it. */
  rules: number;
  setup: Setup;
  mode: M;
  /** Only in a match. */
  front?: MatchContext;
  emit: Emit;
}

export const COUNT_NAMES = [
  'lines',
  'quads',
  'spins',
  'combo',
  'chain',
  'popped',
  'allClears',
] as const;
/** A game's running totals. `combo` and `chain` are the longest so far. */
export type Counts = Partial<Record<(typeof COUNT_NAMES)[number], number>>;

/** What is happening to the stack between pieces. `progress` runs from 0 to 1. */
export type Motion =
  | { type: 'fall' | 'pop'; blocks: Block[]; progress: number }
  | { type: 'close'; rows: number[]; progress: number };

/** All that there is to see of a well. */
export interface View {
  field: Field;
  /** Visible rows; one more shows above them, dimmed. */
  height: number;
  piece: Block[];
  ghost: Block[];
  /** What would pop if the piece were dropped now. */
  popPreview: Point[];
  motion: Motion | null;
  queue: string[];
  /** Null in a game without hold. */
  hold: { piece: string | null; spent: boolean } | null;
  /** The cell that loses the game when filled, where there is just one. */
  fatal: Point | null;
  danger: boolean;
}

/** What the input layer needs to know about the piece. */
export interface Control {
  resting: boolean;
  /** The ticks a row that the soft-drop speed multiplies. */
  softDropTicks: number;
  /** Down held this long at rest sends a drop. */
  pressToLockTicks?: number;
}

/** The one interface behind which every game stands. */
export interface GameLogic<P extends Player = Player, M extends Mode = Mode> {
  modes: Readonly<Record<string, M>>;
  /** The letters of its board text, and those of them that pieces are made of. */
  cellKinds: string;
  pieceKinds: string;
  lettersPerPiece: number;
  /** What its puzzles can ask for. */
  goalKinds: readonly GoalKind[];
  /** Columns and visible rows that a custom board may have. */
  widths: OptionRange;
  heights: OptionRange;
  /** Rows that a field has above the visible ones. */
  rowsAbove: number;
  /** Seeds that differ by this much give the same pieces. */
  sequences: number;
  /** Ticks that an attack on it waits before it can land. */
  attackDelay: number;
  /** What the icons of a waiting attack are worth, largest first; a meter shows it otherwise. */
  attackIcons?: readonly number[];
  /** The actions that can do something in the mode. */
  actions(mode: M): readonly Action[];
  start(context: Context<M>): P;
  /** Whether the action changed anything. */
  act(player: P, action: Action, context: Context<M>): boolean;
  tick(player: P, context: Context<M>): void;
  view(player: P, mode: M): View;
  control(player: P, mode: M): Control;
  /** Ticks until the well next changes, if it is left alone. */
  idleTicks(player: P, mode: M): number;
  /** Rows still to clear, in a mode that ends on them. */
  remaining?(player: P, mode: M, setup: Setup): number | undefined;
  /**
   * The fewest taps, holds to the wall and quarter turns that bring a piece from its spawn on an
   * empty field to above `blocks`, in their shape. Undefined if no such presses do.
   */
  fewestPresses?(blocks: readonly Block[]): number | undefined;
  /** A queued piece as it will appear. */
  shape(piece: string, mode: M): Block[];
}
