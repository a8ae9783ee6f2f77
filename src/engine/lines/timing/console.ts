// The timing of the 1989 console game, frame for frame. Its quirks are what its players practise.
import type { Button } from '../../buttons.ts';
import { EMPTY, widthOf } from '../../field.ts';
import type { View } from '../../well.ts';
import { isResting } from '../control.ts';
import { fallRateAt } from '../gravity.ts';
import { clearRows, place, rowsToClear } from '../lock.ts';
import { fits } from '../piece.ts';
import type { FallingPiece, LinesPlayer } from '../player.ts';
import { systemOf } from '../rotation.ts';
import type { ConsoleTiming } from '../rules.ts';
import { spawn } from '../spawn.ts';
import {
  BUTTON_ACTIONS,
  padOf,
  readFrame,
  tryShift,
  turnIfPressed,
  type Frame,
} from './by-buttons.ts';
import type { TimingLogic } from './logic.ts';

type ConsoleFrame = Frame<ConsoleTiming>;

/** Down pushes a row when `soft` reaches this, and `soft` then starts again from 1. */
const SOFT_TICKS = 3;
/** Full rows are wiped in five steps, on every fourth frame of the console's own count. */
const WIPES = 5;
const WIPE_TICKS = 4;
/** The entry delay grows by 2 ticks for every four rows of height, up to this. */
const MOST_FOR_HEIGHT = 8;
/** Points count this long before the next piece: a tick earlier after a clear, with its last wipe. */
const POINTS_AT = 4;
const CLEAR_AT = 5;

/** The most that height and the frame count add to a rule set's own delays. */
export const MOST_EXTRA_TICKS = MOST_FOR_HEIGHT + WIPE_TICKS - 1;

const hasSide = (buttons: readonly Button[]) =>
  buttons.includes('left') || buttons.includes('right');

/** Only this changes `das`, so a charge outlasts a release, a delay and a new piece. */
function shift(piece: FallingPiece, frame: ConsoleFrame): void {
  const { held, pressed, counters, timing } = frame;
  if (held.includes('down') || !hasSide(held)) return;
  if (hasSide(pressed)) counters.das = 0;
  else if (++counters.das < timing.delay) return;
  else counters.das = timing.delay - timing.interval;
  // A shift that is blocked charges fully: the wall charge.
  if (!tryShift(piece, held.includes('right') ? 1 : -1, frame)) counters.das = timing.delay;
}

/** Down has to be pressed by itself, and anew for each piece. Tells whether it pushes a row now. */
function pushes({ held, pressed, counters }: ConsoleFrame): boolean {
  if (counters.soft === 0) {
    counters.soft = Number(pressed.includes('down') && !pressed.includes('up') && !hasSide(held));
  } else if (!held.includes('down') || held.includes('up') || hasSide(held)) {
    counters.soft = counters.push = 0;
  } else if (++counters.soft >= SOFT_TICKS) {
    counters.soft = 1;
    counters.push++;
    return true;
  }
  return false;
}

function drop(piece: FallingPiece, frame: ConsoleFrame, isForced: boolean): void {
  const { player, context } = frame;
  const { perRow } = fallRateAt(context.rules, player);
  const isPushed = pushes(frame);
  if (!isPushed && !isForced && piece.gravity < perRow) return;
  piece.gravity = 0;
  if (isResting(player, piece, context.rules)) return lock(piece, frame);
  piece.y--;
  context.emit({ type: isPushed ? 'lower' : 'fall' });
}

function steer(piece: FallingPiece, frame: ConsoleFrame): void {
  const { player, pressed, counters, context } = frame;
  const { rules } = context;
  piece.gravity += fallRateAt(rules, player).perTick;
  shift(piece, frame);
  turnIfPressed(piece, frame);
  if (pressed.includes('down')) counters.hang = 0;
  if (counters.hang > 0) return void counters.hang--;
  const isCapped = player.level >= (rules.lineCap ?? Infinity);
  for (const isForced of isCapped ? [true, true, false] : [false])
    if (player.wait === 0) drop(piece, frame, isForced);
}

/** A piece that locks in the stack stays apart from it, and loses the game at the next tick. */
function lock(piece: FallingPiece, { player, timing, context }: ConsoleFrame): void {
  const { rules } = context;
  if (!fits(systemOf(rules), player.field, piece)) return void (player.wait = 1);
  place(player, piece, context);
  player.wait = rules.entryTicks + Math.min(MOST_FOR_HEIGHT, 2 * Math.floor((piece.y + 2) / 4));
  player.clearedRows = rowsToClear(player.field, rules);
  if (player.clearedRows.length === 0) return;
  // The first wipe comes when the points would have, or at the next frame whose count is 1.
  while ((player.tick + player.wait - POINTS_AT + timing.phase) % WIPE_TICKS !== 1) player.wait++;
  player.wait += rules.clearTicks;
}

/** It is meant to add a point for each row after the first, but adds in binary to decimal digits. */
export function withPushDown(score: number, rows: number): number {
  if (rows < 2) return score;
  const lastTwo = score % 100;
  let sum = 16 * Math.floor(lastTwo / 10) + (lastTwo % 10) + rows - 1;
  if (sum % 16 > 9) sum += 6;
  return score - lastTwo + 10 * Math.floor(sum / 16) + (sum < 160 ? sum % 16 : 0);
}

/** How many of the wipes have been made. */
const wipesOf = ({ wait }: LinesPlayer) =>
  Math.max(0, WIPES - Math.ceil((wait - CLEAR_AT) / WIPE_TICKS));

function waitForPiece({ player, counters, context }: ConsoleFrame): void {
  if (player.piece) return void (player.outcome = 'lost');
  const isClearing = player.clearedRows.length > 0;
  const step = wipesOf(player);
  player.wait--;
  if (isClearing && step < WIPES && wipesOf(player) > step) context.emit({ type: 'wipe', step });
  if (player.wait === (isClearing ? CLEAR_AT : POINTS_AT)) {
    player.score = withPushDown(player.score, counters.push);
    if (counters.push > 1) context.emit({ type: 'score' });
    counters.push = 0;
    clearRows(player, context);
  }
  if (player.wait > 0) return;
  counters.soft = 0;
  spawn(player, context);
}

/** Full rows vanish from the middle outwards. */
function stack(player: LinesPlayer): Pick<View, 'field' | 'motion'> {
  const { field, clearedRows, wait } = player;
  if (wait <= CLEAR_AT) return { field, motion: null };
  const width = widthOf(field);
  const left = Math.floor((width * (WIPES - wipesOf(player))) / (2 * WIPES));
  const wiped = (row: string) =>
    row.slice(0, left).padEnd(width - left, EMPTY) + row.slice(width - left);
  return {
    field: field.map((row, y) => (clearedRows.includes(y) ? wiped(row) : row)),
    motion: null,
  };
}

export const consoleTiming = (timing: ConsoleTiming): TimingLogic => ({
  actions: () => BUTTON_ACTIONS,
  begin(player, context) {
    padOf(player).counters.hang = timing.firstWait;
    spawn(player, context);
  },
  tick(player, context) {
    const frame = readFrame(player, timing, context);
    if (player.piece && player.wait === 0) steer(player.piece, frame);
    else waitForPiece(frame);
  },
  isDownFinal: isResting,
  stack,
});
