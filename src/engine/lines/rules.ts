import type { Spin } from '../events.ts';
import { lookUp } from '../table.ts';
import type { RotationName } from './rotation.ts';

/** A value for each kind of clear, by the lines cleared, from 0. */
export type ClearTable = Record<Spin, readonly number[]>;

/** How fast a piece falls at each level, from the first. */
export type Gravity =
  /** In 65,536ths of a row, so that several rows can fall in one tick. */
  { partsATick: readonly number[] } | { ticksARow: readonly number[] };

/** Every value but those for drops is multiplied by the level, counted from 1. */
export interface LinesScoring {
  clears: ClearTable;
  /** What back-to-back adds to a clear, in per cent. */
  backToBackPercent: number;
  /** For each clear in a row after the first. */
  combo: number;
  /** Added for an empty field, by the lines cleared. */
  allClear: readonly number[];
  backToBackAllClear: readonly number[];
  /** For each row. */
  softDrop: number;
  hardDrop: number;
}

export interface AttackTable {
  clears: ClearTable;
  backToBack: number;
  /** By the combo count, which is 0 for the first clear in a row. */
  combo: readonly number[];
  /** Sent for an empty field in place of all the above. */
  allClear: number;
}

/** A rule set of Lines. It is plain data, and every time is in ticks. */
export interface LinesRules {
  game: 'lines';
  /** Shuffled bags of seven, each piece drawn by itself, or only the board's own queue. */
  randomiser: 'bag' | 'uniform' | 'none';
  previews: number;
  hold: boolean;
  ghost: boolean;

  rotation: RotationName;
  halfTurns: boolean;
  spins: 't-spins' | 'none';
  /** Whether a new piece steps down a row at once, if it can. */
  stepsDown: boolean;

  /** Without this the piece neither falls nor locks by itself. */
  falls: boolean;
  gravity: Gravity;
  /** The ticks a row that the soft-drop speed multiplies. Null for those of gravity. */
  softDropTicks: number | null;
  /** The lock delay. With null, a piece locks when gravity cannot lower it. */
  lockTicks: number | null;
  /** How often a shift or a turn may start the lock delay again. */
  lockResets: number;
  /** The wait for the next piece after every lock, and the further wait after a clear. */
  entryTicks: number;
  clearTicks: number;
  /** What loses, besides a piece that cannot enter: a lock above the well, or under the spawn. */
  topOut: 'aboveWell' | 'underSpawn';

  firstLevel: number;
  startLevel: number;
  topLevel: number | null;
  /** What raises the level, if anything does. */
  linesALevel: number | null;
  ticksALevel: number | null;

  /** Whether back-to-backs, combos and all clears count. */
  bonuses: boolean;
  scoring: LinesScoring;

  /** The rows that a clear sends to Lines, and what it adds to the gauge against Chains. */
  attack: AttackTable;
  gauge: AttackTable;
  /** How long received rows wait, and the most that rise at one lock. */
  garbageDelay: number;
  garbageCap: number;
}

/** A spin that the table lacks counts as a plain clear of as many lines. */
export const lookUpClear = (table: ClearTable, spin: Spin, lines: number): number =>
  table[spin].at(lines) ?? lookUp(table.none, lines);
