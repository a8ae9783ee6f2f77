import type { Action } from './action.ts';
import type { Buttons } from './buttons.ts';
import type { Emit } from './events.ts';
import type { Block, Field, Point } from './field.ts';
import type { Grading } from './grades.ts';
import type { Garbage, MatchContext } from './match/garbage.ts';
import type { RuleSet } from './rule-set.ts';
import type { Board, EndRule, GameName } from './setup.ts';

export const OUTCOMES = ['finished', 'lost'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** One well's state. Each game adds its own fields; all of it is plain data. */
export interface Player {
  game: GameName;
  /** Ticks that this seat has played, through all the rounds of a match. */
  tick: number;
  field: Field;
  queue: string[];
  /** The piece under control, in the game's own terms. */
  piece: object | null;
  score: number;
  /** Pieces locked so far. */
  pieces: number;
  /** All that its clears were worth before any cancelling, in rows or in nuisance. */
  attack: number;
  level: number;
  counts: Counts;
  /** How this well ended. In a match that decides only the round: see `outcomeOf`. */
  outcome: Outcome | null;
  /** Its ticks pass, but the well stands still. */
  isAway?: true;
  /** In Rush: the links of the chain that was set last, and the time that has been won. */
  rush?: { links: number; extraTicks: number };
  /** Under pressure. In a match, each seat's is part of the match. */
  garbage?: Garbage;
  /** Under rules that read buttons instead of taking actions. */
  buttons?: Buttons;
  /** Under the levellings that keep these. */
  tally?: Tally;
  grading?: Grading;
}

/** The figures that tournament players follow. */
export interface Tally {
  /** How many of each kind have appeared, in the order of the game's `pieceKinds`. */
  pieces: number[];
  /** Pieces since the last I. */
  drought: number;
  longestDrought: number;
  /** Lines since the last quad. */
  burn: number;
  /** The score at the first rise in level. */
  transition: number | null;
}

/** All that a well is told besides its own state. */
export interface Context<R extends RuleSet = RuleSet> {
  rules: R;
  seed: number;
  board?: Board;
  end: EndRule;
  match?: MatchContext;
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
  /** The piece's clockwise quarter turns from the way that it appears. */
  facing: number;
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

/** What whoever steers the piece needs to know about it. */
export interface Control {
  resting: boolean;
  /** Until it locks if it is left where it rests. Infinite in the air. */
  ticksToLock: number;
  /** Until gravity moves it, at the present rate. Infinite at rest, and where nothing falls. */
  ticksToFall: number;
  /** The ticks a row that the soft-drop speed multiplies. */
  softDropTicks: number;
  /** Down held this long at rest sends a drop. */
  pressToLockTicks?: number;
  /** Under rules that read buttons: the next step that down makes would lock it. */
  isDownFinal?: true;
}

/** A tap, a hold to the wall, or a quarter turn. */
export const PRESSES = ['left', 'right', 'leftWall', 'rightWall', 'cw', 'ccw'] as const;
export type Press = (typeof PRESSES)[number];

/** What Lines and Chains each provide. `game.ts` reaches their rules only through this. */
export interface GameLogic<P extends Player = Player, R extends RuleSet = RuleSet> {
  /** The actions that can do something under these rules. */
  actions(rules: R): readonly Action[];
  start(context: Context<R>): P;
  /** Whether the action changed anything. */
  act(player: P, action: Action, context: Context<R>): boolean;
  tick(player: P, context: Context<R>): void;
  /** Whether ticks change nothing from now until the next action. */
  isIdle(player: P, rules: R): boolean;
  view(player: P, rules: R): View;
  control(player: P, rules: R): Control;
  /** Rows still to clear, in a game that ends on them. */
  remaining?(player: P, end: EndRule): number | undefined;
  /** The combo and back-to-back counts as they stand. */
  streaks?(player: P): { combo: number; backToBack: number };
  /**
   * The fewest taps, holds to the wall and quarter turns that bring a piece from its spawn on an
   * empty field to above `blocks`, in their shape. Undefined if no such presses do.
   */
  fewestPresses?(blocks: readonly Block[], player: P, rules: R): Press[] | undefined;
  /** So many of the pieces that a seed deals, from number `from` on. The first is number 0. */
  sequence(rules: R, seed: number, from: number, count: number): string[];
  /** Where the blocks of a piece come to rest once it has locked. */
  landed(field: Field, blocks: Block[]): Block[];
  /** The field once all has fallen, cleared and popped. */
  cleared(field: Field, rules: R): Field;
  /** A queued piece as it will appear. */
  shape(piece: string, rules: R): Block[];
}
