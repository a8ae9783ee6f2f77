import { ACTIONS } from '../action.ts';
import { isBlank, makeField } from '../field.ts';
import { draw, makeRandom } from '../random.ts';
import type { GameLogic, Motion, View } from '../well.ts';
import { fewestPresses } from './finesse.ts';
import { refillDig } from './garbage.ts';
import { levelAfter, ticksARowAt } from './gravity.ts';
import { fullRows, remainingLines, resolveBoard, withoutRows } from './lock.ts';
import { actOnPiece, applyGravity, isResting, ticksToLock } from './movement.ts';
import { blocksOfPiece, dropped, type Kind } from './piece.ts';
import { FIELD_HEIGHT, WELL_HEIGHT, WIDTH, type LinesContext, type LinesPlayer } from './player.ts';
import { systemOf } from './rotation.ts';
import type { LinesRules } from './rules.ts';
import { canHold, spawn } from './spawn.ts';

const DANGER_ROW = 16;
const GARBAGE_STREAM = 1;

function start(context: LinesContext): LinesPlayer {
  const { rules, seed, board, end } = context;
  const garbageRandom = makeRandom(seed, GARBAGE_STREAM);
  const field = makeField(WIDTH, FIELD_HEIGHT, board?.rows);
  const player: LinesPlayer = {
    game: 'lines',
    tick: 0,
    // Rows that are full already would add up to clears that no piece can make.
    field: end.kind === 'settled' ? field : withoutRows(field, fullRows(field)),
    queue: [...(board?.queue ?? [])] as Kind[],
    piece: null,
    score: 0,
    pieces: 0,
    level: rules.startLevel,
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
  if (!player.outcome && end.kind !== 'settled') spawn(player, context);
  return player;
}

function tick(player: LinesPlayer, context: LinesContext): void {
  const { rules, end, match } = context;
  if (rules.ticksALevel !== null) {
    const level = levelAfter(rules, (match?.clock ?? player.tick) / rules.ticksALevel);
    player.level = Math.max(player.level, level);
  }
  if (player.piece) {
    if (rules.falls) applyGravity(player, player.piece, context);
  } else if (--player.wait <= 0) {
    player.wait = 0;
    if (end.kind === 'settled') resolveBoard(player, context);
    else spawn(player, context);
  }
}

function motionOf({ clearedRows, wait }: LinesPlayer, rules: LinesRules): Motion | null {
  const left = wait - rules.entryTicks;
  if (clearedRows.length === 0 || left <= 0) return null;
  return { type: 'close', rows: clearedRows, progress: 1 - left / rules.clearTicks };
}

function view(player: LinesPlayer, rules: LinesRules): View {
  const { field, piece } = player;
  const system = systemOf(rules);
  return {
    field,
    height: WELL_HEIGHT,
    piece: piece ? blocksOfPiece(system, piece) : [],
    ghost: piece && rules.ghost ? blocksOfPiece(system, dropped(system, field, piece)) : [],
    popPreview: [],
    motion: motionOf(player, rules),
    queue: player.queue.slice(0, rules.randomiser === 'none' ? Infinity : rules.previews),
    hold: rules.hold ? { piece: player.hold, spent: !canHold(player, rules) } : null,
    fatal: null,
    danger: !field.slice(DANGER_ROW).every(isBlank),
  };
}

export const lines: GameLogic<LinesPlayer, LinesRules> = {
  actions: ({ halfTurns, hold }) =>
    ACTIONS.filter((action) => (action !== 'half' || halfTurns) && (action !== 'hold' || hold)),
  start,
  act: actOnPiece,
  tick,
  isIdle: ({ piece }, { falls, ticksALevel }) => piece !== null && !falls && ticksALevel === null,
  view,
  control: (player, rules) => ({
    resting: player.piece !== null && isResting(player, player.piece, rules),
    ticksToLock: player.piece ? ticksToLock(player, player.piece, rules) : Infinity,
    softDropTicks: rules.softDropTicks ?? ticksARowAt(rules, player.level),
  }),
  remaining: remainingLines,
  fewestPresses,
  shape: (kind, rules) =>
    blocksOfPiece(systemOf(rules), { kind: kind as Kind, facing: 0, x: 0, y: 0 }),
};
