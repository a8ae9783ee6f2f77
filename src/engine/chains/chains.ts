import { cellAt, EMPTY, makeField, moved, withBlocks, type Block, type Field } from '../field.ts';
import { CHAINS_GOAL_KINDS } from '../goal.ts';
import type { GameLogic, View } from '../well.ts';
import { CHAINS_MODES, USUAL_SIZE, type ChainsMode } from './modes.ts';
import { actOnPair, idleTicksOf, tickPair } from './movement.ts';
import { blobsOfPair, dropped, isResting, spawnPoint, type Pair } from './pair.ts';
import type { ChainsContext, ChainsPlayer } from './player.ts';
import { blobsOf, findLink, looseBlobs, NUISANCE, visibleRows } from './resolve.ts';
import { COLOURS, SEQUENCES } from './sequence.ts';
import { deal, PREVIEWS, spawn } from './spawn.ts';
import { motionOf, tickStack } from './stack.ts';

/** At the usual speed of 20, a row every 2 ticks. */
const SOFT_DROP_TICKS = 40;
const PRESS_TO_LOCK_TICKS = 8;
const DANGER_ROWS = 2;

function start(context: ChainsContext): ChainsPlayer {
  const { options, board } = context.setup;
  const { width, height } = board ?? context.mode.size ?? USUAL_SIZE;
  const field = makeField(width, height + 1, board?.rows);
  const player: ChainsPlayer = {
    game: 'chains',
    field,
    queue: [...(board?.queue ?? [])],
    piece: null,
    score: 0,
    pieces: 0,
    level: options.level ?? context.mode.level ?? 1,
    outcome: null,
    phase: 'land',
    wait: 0,
    links: 0,
    dealt: 0,
    counts: { chain: 0, popped: 0, allClears: 0 },
  };
  deal(player, context);
  // A custom board may have something to resolve first; the first tick sees to that.
  const isStill = looseBlobs(field).length === 0 && !findLink(field, 1);
  if (isStill && !context.mode.unplayed) spawn(player, context);
  return player;
}

/** Where the two blobs end up after a drop, once the looser one has fallen. */
export function landingOf(field: Field, pair: Pair): Block[] {
  return blobsOfPair(dropped(field, pair))
    .map((blob) => {
      const isFlat = pair.facing % 2 === 1;
      while (isFlat && cellAt(field, blob.x, blob.y - 1) === EMPTY) blob = moved(blob, 0, -1);
      return blob;
    })
    .filter(({ y }) => y < field.length);
}

function view(player: ChainsPlayer, mode: ChainsMode): View {
  const { field, piece } = player;
  const ghost = piece ? landingOf(field, piece) : [];
  const link = piece && !mode.finite && findLink(withBlocks(field, ghost), 1);
  const fatal = spawnPoint(field);
  return {
    field,
    height: visibleRows(field),
    piece: piece ? blobsOfPair(piece) : [],
    ghost,
    popPreview: link ? blobsOf(link) : [],
    motion: motionOf(player),
    queue: player.queue.slice(0, mode.finite ? Infinity : PREVIEWS),
    hold: null,
    fatal,
    danger: field[fatal.y - DANGER_ROWS][fatal.x] !== EMPTY,
  };
}

export const chains: GameLogic<ChainsPlayer, ChainsMode> = {
  modes: CHAINS_MODES,
  cellKinds: COLOURS + NUISANCE,
  pieceKinds: COLOURS,
  lettersPerPiece: 2,
  goalKinds: CHAINS_GOAL_KINDS,
  widths: { min: 3, max: 16, initial: USUAL_SIZE.width },
  heights: { min: 6, max: 26, initial: USUAL_SIZE.height },
  rowsAbove: 1,
  sequences: SEQUENCES,
  attackDelay: 0,
  attackIcons: [720, 360, 180, 30, 6, 1],
  actions: () => ['left', 'right', 'down', 'drop', 'cw', 'ccw'],
  start,
  act: actOnPair,
  tick(player, context) {
    if (player.piece) tickPair(player, player.piece, context);
    else tickStack(player, context);
  },
  view,
  control: (player) => ({
    resting: player.piece !== null && isResting(player.field, player.piece),
    softDropTicks: SOFT_DROP_TICKS,
    pressToLockTicks: PRESS_TO_LOCK_TICKS,
  }),
  idleTicks: idleTicksOf,
  shape: (colours) => blobsOfPair({ colours, facing: 0, x: 0, y: 0 }),
};
