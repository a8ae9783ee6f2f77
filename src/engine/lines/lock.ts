import type { Clear, Spin } from '../events.ts';
import { blocksOf, EMPTY, isBlank, makeField, withBlocks, type Field } from '../field.ts';
import type { EndRule } from '../setup.ts';
import { attackWith, releaseGauge } from './attack.ts';
import { garbageRowsIn, raiseIncoming, refillDig } from './garbage.ts';
import { meetsGoal } from './goal.ts';
import { levelAfter } from './gravity.ts';
import { blocksOfPiece } from './piece.ts';
import {
  WELL_HEIGHT,
  WIDTH,
  type FallingPiece,
  type LinesContext,
  type LinesPlayer,
} from './player.ts';
import { systemOf } from './rotation.ts';
import { isDifficult, pointsFor } from './scoring.ts';
import { spawn } from './spawn.ts';

const MOST_LINES = 4;

export const fullRows = (field: Field): number[] =>
  field.flatMap((row, y) => (row.includes(EMPTY) ? [] : [y]));

export function withoutRows(field: Field, rows: readonly number[]): Field {
  return [...field.filter((_, y) => !rows.includes(y)), ...makeField(WIDTH, rows.length)];
}

export function remainingLines(player: LinesPlayer, end: EndRule): number | undefined {
  if (end.kind === 'dig') return end.rows - player.garbageDealt + garbageRowsIn(player);
  return end.kind === 'lines' ? Math.max(0, end.lines - player.counts.lines) : undefined;
}

/** Makes the piece part of the stack, and sees to all that follows from it. */
export function lock(player: LinesPlayer, piece: FallingPiece, context: LinesContext): void {
  const { rules, end, match, emit } = context;
  const blocks = blocksOfPiece(systemOf(rules), piece);
  player.field = withBlocks(player.field, blocks);
  player.piece = null;
  player.holdSpent = false;
  player.pieces++;
  emit({ type: 'lock', blocks });

  const rows = clearRows(player, piece.spin, context);
  refillDig(player, context);
  if (match && rows.length === 0) {
    releaseGauge(match);
    raiseIncoming(player, match, context);
  }

  const lockedOut =
    rules.topOut === 'underSpawn'
      ? !isBlank(player.field[WELL_HEIGHT - 1].slice(4, 6))
      : rows.length === 0 && blocks.every(({ y }) => y >= WELL_HEIGHT);
  const move = { lines: rows.length, spin: piece.spin, allClear: player.field.every(isBlank) };
  const isSolved = end.kind === 'goal' && meetsGoal(end.goal, move, player.counts.lines);
  if (isSolved || remainingLines(player, end) === 0) player.outcome = 'finished';
  else if (lockedOut) player.outcome = 'lost';
  if (player.outcome) return;

  player.clearedRows = rows;
  player.wait = rules.entryTicks + (rows.length > 0 ? rules.clearTicks : 0);
  if (player.wait === 0) spawn(player, context);
}

/** Clears the full rows of a board that nobody plays, four at a time, until there are none. */
export function resolveBoard(player: LinesPlayer, context: LinesContext): void {
  player.clearedRows = clearRows(player, 'none', context);
  if (player.clearedRows.length === 0) player.outcome = 'finished';
  else player.wait = context.rules.clearTicks;
}

function clearRows(player: LinesPlayer, spin: Spin, context: LinesContext): number[] {
  const { rules, match, emit } = context;
  const rows = fullRows(player.field).slice(0, MOST_LINES);
  const lines = rows.length;
  if (lines === 0) player.streak = 0;
  if (lines === 0 && spin === 'none') return rows;

  const blocks = blocksOf(player.field).filter(({ y }) => rows.includes(y));
  player.field = withoutRows(player.field, rows);
  const clear: Clear = {
    lines,
    spin,
    backToBack: rules.bonuses && isDifficult(lines, spin) && player.lastClearWasDifficult,
    combo: rules.bonuses ? player.streak : 0,
    allClear: rules.bonuses && player.field.every(isBlank),
  };
  const points = pointsFor(clear, player.level, rules);
  player.score += points;
  count(player, clear);
  if (match) attackWith(clear, match, rules);
  emit({ type: 'clear', clear, blocks, points });
  if (clear.allClear) emit({ type: 'allClear' });
  raiseLevel(player, context);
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

function raiseLevel(player: LinesPlayer, { rules, emit }: LinesContext): void {
  if (rules.linesALevel === null) return;
  const level = levelAfter(rules, player.counts.lines / rules.linesALevel);
  if (level <= player.level) return;
  player.level = level;
  emit({ type: 'level', level });
}
