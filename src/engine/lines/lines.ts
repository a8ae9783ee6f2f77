import { ACTIONS } from '../action.ts';
import { isBlank, makeField } from '../field.ts';
import { LINES_GOAL_KINDS } from '../goal.ts';
import { draw, makeRandom, MAX_SEED } from '../random.ts';
import type { Motion, GameLogic, View } from '../well.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { fewestPresses } from './finesse.ts';
import { GARBAGE, refillDig } from './garbage.ts';
import { gravityAt, ROW, TOP_LEVEL } from './gravity.ts';
import { fullRows, remainingLines, resolveBoard, withoutRows } from './lock.ts';
import { LINES_MODES, type LinesMode } from './modes.ts';
import { actOnPiece, applyGravity, idleTicksOf, isResting } from './movement.ts';
import { blocksOfPiece, dropped, KINDS, type Kind } from './piece.ts';
import {
  FIELD_HEIGHT,
  systemOf,
  WELL_HEIGHT,
  WIDTH,
  type LinesContext,
  type LinesPlayer,
} from './player.ts';
import { canHold, previewsOf, spawn } from './spawn.ts';

const DANGER_ROW = 16;
/** At the usual speed of 20, a row every 2 ticks. */
const CLASSIC_SOFT_DROP_TICKS = 40;
const GARBAGE_STREAM = 1;
const MATCH_LEVEL_TICKS = 30 * TICKS_PER_SECOND;

function start(context: LinesContext): LinesPlayer {
  const { seed, options, board } = context.setup;
  const garbageRandom = makeRandom(seed, GARBAGE_STREAM);
  const field = makeField(WIDTH, FIELD_HEIGHT, board?.rows);
  const player: LinesPlayer = {
    game: 'lines',
    // Rows that are full already would add up to clears that no piece can make.
    field: context.mode.unplayed ? field : withoutRows(field, fullRows(field)),
    queue: [...(board?.queue ?? [])] as Kind[],
    piece: null,
    score: 0,
    pieces: 0,
    level: options.level ?? context.mode.options?.level?.initial ?? 1,
    outcome: null,
    hold: (board?.hold ?? null) as Kind | null,
    holdSpent: false,
    wait: 0,
    clearedRows: [],
    streak: 0,
    lastClearWasDifficult: false,
    pieceRandom: makeRandom(seed),
    garbageRandom,
    garbageDealt: 0,
    lastHole: draw(garbageRandom, WIDTH),
    counts: { lines: 0, quads: 0, spins: 0, combo: 0, allClears: 0 },
  };
  refillDig(player, context);
  if (!player.outcome && !context.mode.unplayed) spawn(player, context);
  return player;
}

function tick(player: LinesPlayer, context: LinesContext): void {
  const { front } = context;
  if (front) player.level = Math.min(1 + Math.floor(front.clock / MATCH_LEVEL_TICKS), TOP_LEVEL);
  if (player.piece) {
    if (!context.mode.relaxed) applyGravity(player, player.piece, context);
  } else if (--player.wait <= 0) {
    player.wait = 0;
    if (context.mode.unplayed) resolveBoard(player, context);
    else spawn(player, context);
  }
}

function motionOf({ clearedRows, wait }: LinesPlayer, mode: LinesMode): Motion | null {
  const left = wait - (mode.entryTicks ?? 0);
  if (clearedRows.length === 0 || !mode.clearTicks || left <= 0) return null;
  return { type: 'close', rows: clearedRows, progress: 1 - left / mode.clearTicks };
}

function view(player: LinesPlayer, mode: LinesMode): View {
  const { field, piece } = player;
  const system = systemOf(mode);
  return {
    field,
    height: WELL_HEIGHT,
    piece: piece ? blocksOfPiece(system, piece) : [],
    ghost: piece && !mode.classic ? blocksOfPiece(system, dropped(system, field, piece)) : [],
    popPreview: [],
    motion: motionOf(player, mode),
    queue: player.queue.slice(0, mode.finite ? Infinity : previewsOf(mode)),
    hold: mode.classic ? null : { piece: player.hold, spent: !canHold(player, mode) },
    fatal: null,
    danger: !field.slice(DANGER_ROW).every(isBlank),
  };
}

export const lines: GameLogic<LinesPlayer, LinesMode> = {
  modes: LINES_MODES,
  cellKinds: KINDS.join('') + GARBAGE,
  pieceKinds: KINDS.join(''),
  lettersPerPiece: 1,
  goalKinds: LINES_GOAL_KINDS,
  widths: { min: WIDTH, max: WIDTH, initial: WIDTH },
  heights: { min: WELL_HEIGHT, max: WELL_HEIGHT, initial: WELL_HEIGHT },
  rowsAbove: FIELD_HEIGHT - WELL_HEIGHT,
  sequences: MAX_SEED + 1,
  attackDelay: 30,
  actions: (mode) =>
    ACTIONS.filter((action) => !mode.classic || (action !== 'half' && action !== 'hold')),
  start,
  act: actOnPiece,
  tick,
  view,
  control: (player, mode) => ({
    resting: player.piece !== null && isResting(player, player.piece, mode),
    softDropTicks: mode.classic ? CLASSIC_SOFT_DROP_TICKS : ROW / gravityAt(player.level),
  }),
  idleTicks: idleTicksOf,
  remaining: remainingLines,
  fewestPresses,
  shape: (kind, mode) =>
    blocksOfPiece(systemOf(mode), { kind: kind as Kind, facing: 0, x: 0, y: 0 }),
};
