import { CHAINS_GOAL_KINDS, LINES_GOAL_KINDS, type GoalKind } from './goal.ts';
import { MAX_SEED } from './random.ts';
import type { RangeWithDefault } from './range.ts';
import type { GameName } from './setup.ts';

/** What holds for a game under any rule set. Menus and formats read it without loading the rules. */
export interface GameSpec {
  /** The letters of its board text, and those of them that pieces are made of. */
  cellKinds: string;
  pieceKinds: string;
  lettersPerPiece: number;
  /** What its puzzles can ask for. */
  goalKinds: readonly GoalKind[];
  /** Columns and visible rows that a custom board may have. */
  widths: RangeWithDefault;
  heights: RangeWithDefault;
  /** Columns and visible rows that a rule set may give, when there is no custom board. */
  fieldWidths: RangeWithDefault;
  fieldHeights: RangeWithDefault;
  /** Rows that a field has above the visible ones. */
  rowsAbove: number;
  /** Seeds that differ by this much give the same pieces. */
  sequences: number;
  /** What the icons of waiting garbage are worth, largest first. Without them a meter shows it. */
  attackIcons?: readonly number[];
}

/** The well of the end rule `combo`. */
export const COMBO_WIDTH = 4;

const CHAINS_WIDTHS = { min: 3, max: 16, initial: 6 };
const CHAINS_HEIGHTS = { min: 6, max: 26, initial: 12 };

export const SPECS: Record<GameName, GameSpec> = {
  lines: {
    cellKinds: 'IJLOSTZX',
    pieceKinds: 'IJLOSTZ',
    lettersPerPiece: 1,
    goalKinds: LINES_GOAL_KINDS,
    widths: { min: 10, max: 10, initial: 10 },
    heights: { min: 20, max: 20, initial: 20 },
    fieldWidths: { min: 4, max: 16, initial: 10 },
    fieldHeights: { min: 8, max: 26, initial: 20 },
    rowsAbove: 20,
    sequences: MAX_SEED + 1,
  },
  chains: {
    cellKinds: 'RGBYPO',
    pieceKinds: 'RGBYP',
    lettersPerPiece: 2,
    goalKinds: CHAINS_GOAL_KINDS,
    widths: CHAINS_WIDTHS,
    heights: CHAINS_HEIGHTS,
    fieldWidths: CHAINS_WIDTHS,
    fieldHeights: CHAINS_HEIGHTS,
    rowsAbove: 1,
    sequences: 65_536,
    attackIcons: [720, 360, 180, 30, 6, 1],
  },
};
