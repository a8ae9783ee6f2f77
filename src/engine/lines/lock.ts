import type { Clear, Spin } from '../events.ts';
import { blocksOf, EMPTY, isBlank, makeField, withBlocks, type Field } from '../field.ts';
import type { Setup } from '../setup.ts';
import { attackWith, releaseGauge } from './attack.ts';
import { garbageRowsIn, raiseIncoming, refillDig } from './garbage.ts';
import { meetsGoal } from './goal.ts';
import { TOP_LEVEL } from './gravity.ts';
import type { LinesMode } from './modes.ts';
import { blocksOfPiece } from './piece.ts';
import {
  systemOf,
  WELL_HEIGHT,
  WIDTH,
  type FallingPiece,
  type LinesContext,
  type LinesPlayer,
} from './player.ts';
import { classicPointsFor, isDifficult, pointsFor } from './scoring.ts';
import { spawn } from './spawn.ts';

const LINES_A_LEVEL = 10;
const MOST_LINES = 4;

export const fullRows = (field: Field): number[] =>
  field.flatMap((row, y) => (row.includes(EMPTY) ? [] : [y]));

export function withoutRows(field: Field, rows: readonly number[]): Field {
  return [...field.filter((_, y) => !rows.includes(y)), ...makeField(WIDTH, rows.length)];
}

export function remainingLines(
  player: LinesPlayer,
  mode: LinesMode,
  setup: Setup,
): number | undefined {
  if (mode.dig) return mode.dig.total - player.garbageDealt + garbageRowsIn(player);
  if (!mode.lineGoal || setup.options.endless) return undefined;
  return Math.max(0, mode.lineGoal - player.counts.lines);
}

/** Makes the piece part of the stack, and sees to all that follows from it. */
export function lock(player: LinesPlayer, piece: FallingPiece, context: LinesContext): void {
  const { mode, setup, front, emit } = context;
  const blocks = blocksOfPiece(systemOf(mode), piece);
  player.field = withBlocks(player.field, blocks);
  player.piece = null;
  player.holdSpent = false;
  player.pieces++;
  emit({ type: 'lock', blocks });

  const rows = clearRows(player, piece.spin, context);
  refillDig(player, context);
  if (front && rows.length === 0) {
    releaseGauge(front);
    raiseIncoming(player, front, context);
  }

  const lockedOut = mode.classic
    ? !isBlank(player.field[WELL_HEIGHT - 1].slice(4, 6))
    : rows.length === 0 && blocks.every(({ y }) => y >= WELL_HEIGHT);
  const move = { lines: rows.length, spin: piece.spin, allClear: player.field.every(isBlank) };
  const isSolved = setup.goal && meetsGoal(setup.goal, move, player.counts.lines);
  if (isSolved || remainingLines(player, mode, setup) === 0) player.outcome = 'finished';
  else if (lockedOut) player.outcome = 'lost';
  if (player.outcome) return;

  player.clearedRows = rows;
  player.wait = (mode.entryTicks ?? 0) + (rows.length > 0 ? (mode.clearTicks ?? 0) : 0);
  if (player.wait === 0) spawn(player, context);
}

/** Clears the full rows of a board that nobody plays, four at a time, until there are none. */
export function resolveBoard(player: LinesPlayer, context: LinesContext): void {
  player.clearedRows = clearRows(player, 'none', context);
  if (player.clearedRows.length === 0) player.outcome = 'finished';
  else player.wait = context.mode.clearTicks ?? 0;
}

function clearRows(player: LinesPlayer, spin: Spin, context: LinesContext): number[] {
  const { mode, front, emit } = context;
  const rows = fullRows(player.field).slice(0, MOST_LINES);
  const lines = rows.length;
  if (lines === 0) player.streak = 0;
  if (lines === 0 && spin === 'none') return rows;

  const blocks = blocksOf(player.field).filter(({ y }) => rows.includes(y));
  player.field = withoutRows(player.field, rows);
  const clear: Clear = mode.classic
    ? { lines, spin, backToBack: false, combo: 0, allClear: false }
    : {
        lines,
        spin,
        backToBack: isDifficult(lines, spin) && player.lastClearWasDifficult,
        combo: player.streak,
        allClear: player.field.every(isBlank),
      };
  const points = mode.classic
    ? classicPointsFor(lines, player.level)
    : pointsFor(clear, player.level);
  player.score += points;
  count(player, clear);
  if (front) attackWith(clear, front);
  emit({ type: 'clear', clear, blocks, points });
  if (clear.allClear) emit({ type: 'allClear' });
  if (mode.levels) raiseLevel(player, context);
  return rows;
}

function count(player: LinesPlayer, { lines, spin, combo, allClear }: Clear): void {
  const { counts } = player;
  counts.lines += lines;
  counts.combo = Math.max(counts.combo, combo);
  if (lines === 4) counts.quads++;
  if (spin !== 'none') counts.spins++;
  if (allClear) counts.allClears++;
  if (lines === 0) return;
  player.streak++;
  player.lastClearWasDifficult = isDifficult(lines, spin);
}

function raiseLevel(player: LinesPlayer, { mode, emit }: LinesContext): void {
  const earned = Math.floor(player.counts.lines / LINES_A_LEVEL);
  const level = mode.classic ? earned : Math.min(earned + 1, TOP_LEVEL);
  if (level <= player.level) return;
  player.level = level;
  emit({ type: 'level', level });
}
