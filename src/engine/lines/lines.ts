import { EMPTY, isBlank, makeField } from '../field.ts';
import { draw, makeRandom } from '../random.ts';
import { SPECS } from '../specs.ts';
import type { GameLogic, Motion, View } from '../well.ts';
import { comboFloor } from './combo.ts';
import { control } from './control.ts';
import { fewestPresses } from './finesse.ts';
import { GARBAGE, raiseDueRows } from './garbage.ts';
import { extraGravityAt } from './gravity.ts';
import { levellingOf } from './levelling/levelling.ts';
import { remainingLines, withoutFullRows } from './lock.ts';
import { blocksOfPiece, dropped, type Kind } from './piece.ts';
import { wellHeightOf, type LinesContext, type LinesPlayer } from './player.ts';
import { RANDOMISERS, sequenceOf } from './randomiser.ts';
import { systemOf } from './rotation.ts';
import type { LinesRules } from './rules.ts';
import { canHold } from './spawn.ts';
import { timingOf } from './timing/timing.ts';

const DANGER_ROWS = 4;
const GARBAGE_STREAM = 1;

function floorOf({ rules, seed, end }: LinesContext): string[] {
  if (end.kind === 'combo') return comboFloor(sequenceOf(rules, seed, 0, 1)[0]);
  return [GARBAGE.repeat(rules.startingCells).padEnd(rules.width, EMPTY)];
}

function start(context: LinesContext): LinesPlayer {
  const { rules, seed, board, end } = context;
  const garbageRandom = makeRandom(seed, GARBAGE_STREAM);
  const { width, height } = board ?? rules;
  const field = makeField(width, height + SPECS.lines.rowsAbove, board?.rows ?? floorOf(context));
  const player: LinesPlayer = {
    game: 'lines',
    tick: 0,
    // A board's full rows go at once, or the first piece could clear more than four.
    field: end.kind === 'settled' ? field : withoutFullRows(field),
    queue: [...(board?.queue ?? [])] as Kind[],
    piece: null,
    score: 0,
    pieces: 0,
    attack: 0,
    level: rules.startLevel,
    outcome: null,
    hold: (board?.hold ?? null) as Kind | null,
    holdSpent: false,
    wait: 0,
    clearedRows: [],
    streak: 0,
    difficultClears: 0,
    extraGravity: 0,
    pieceRandom: RANDOMISERS[rules.randomiser].start(seed),
    garbageRandom,
    garbageDealt: 0,
    lastHole: draw(garbageRandom, width),
    counts: { lines: 0, quads: 0, spins: 0, combo: 0, allClears: 0 },
  };
  levellingOf(rules).start?.(player, rules);
  raiseDueRows(player, context);
  if (!player.outcome && end.kind !== 'settled') timingOf(rules).begin(player, context);
  return player;
}

function tick(player: LinesPlayer, context: LinesContext): void {
  const { rules, match } = context;
  const clock = match?.clock ?? player.tick;
  if (rules.falls) player.extraGravity = extraGravityAt(rules, clock);
  levellingOf(rules).tick?.(player, clock, rules);
  timingOf(rules).tick(player, context);
}

function motionOf({ clearedRows, wait }: LinesPlayer, rules: LinesRules): Motion | null {
  const left = wait - rules.entryTicks;
  if (clearedRows.length === 0 || left <= 0) return null;
  return { type: 'close', rows: clearedRows, progress: 1 - left / rules.clearTicks };
}

const hasGhost = ({ level }: LinesPlayer, { ghost }: LinesRules) =>
  typeof ghost === 'boolean' ? ghost : level < ghost.belowLevel;

function view(player: LinesPlayer, rules: LinesRules): View {
  const { piece } = player;
  const system = systemOf(rules);
  const stack = timingOf(rules).stack?.(player) ?? {
    field: player.field,
    motion: motionOf(player, rules),
  };
  const height = wellHeightOf(stack.field);
  const field =
    rules.aboveWell === 'stays'
      ? stack.field.map((row, y) => (y < height ? row : EMPTY.repeat(row.length)))
      : stack.field;
  return {
    field,
    height,
    piece: piece ? blocksOfPiece(system, piece) : [],
    facing: piece?.facing ?? 0,
    ghost:
      piece && hasGhost(player, rules) ? blocksOfPiece(system, dropped(system, field, piece)) : [],
    popPreview: [],
    motion: stack.motion,
    queue: player.queue.slice(0, rules.randomiser === 'none' ? Infinity : rules.previews),
    hold: rules.hold ? { piece: player.hold, spent: !canHold(player, rules) } : null,
    fatal: null,
    danger: !field.slice(height - DANGER_ROWS).every(isBlank),
  };
}

export const lines: GameLogic<LinesPlayer, LinesRules> = {
  actions: (rules) => timingOf(rules).actions(rules),
  start,
  act: (player, action, context) => timingOf(context.rules).act?.(player, action, context) ?? false,
  tick,
  isIdle: ({ piece, buttons }, { falls, ticksALevel }) =>
    piece !== null && !buttons && !falls && ticksALevel === null,
  view,
  control(player, rules) {
    const isDownFinal = player.piece && timingOf(rules).isDownFinal?.(player, player.piece, rules);
    return isDownFinal ? { ...control(player, rules), isDownFinal } : control(player, rules);
  },
  remaining: remainingLines,
  streaks: ({ streak, difficultClears }) => ({
    combo: Math.max(0, streak - 1),
    backToBack: Math.max(0, difficultClears - 1),
  }),
  fewestPresses,
  sequence: sequenceOf,
  landed: (_, blocks) => blocks,
  cleared: withoutFullRows,
  shape: (kind, rules) =>
    blocksOfPiece(systemOf(rules), { kind: kind as Kind, facing: 0, x: 0, y: 0 }),
};
