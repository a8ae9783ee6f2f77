import { EMPTY, makeField, withBlocks } from '../field.ts';
import type { GameLogic, View } from '../well.ts';
import { landedBlobs, landingOf } from './landings.ts';
import { actOnPair, control, tickPair } from './movement.ts';
import { blobsOfPair, spawnPoint } from './pair.ts';
import type { ChainsContext, ChainsPlayer } from './player.ts';
import { blobsOf, findLink, looseBlobs, resolve, visibleRows } from './resolve.ts';
import type { ChainsRules } from './rules.ts';
import { beginRush } from './rush.ts';
import { deal, sequenceOf, spawn } from './spawn.ts';
import { motionOf, tickStack } from './stack.ts';

const DANGER_ROWS = 2;

function start(context: ChainsContext): ChainsPlayer {
  const { rules, board, end } = context;
  const { width, height } = board ?? rules;
  const field = makeField(width, height + 1, board?.rows);
  const player: ChainsPlayer = {
    game: 'chains',
    tick: 0,
    field,
    queue: [...(board?.queue ?? [])],
    piece: null,
    score: 0,
    pieces: 0,
    attack: 0,
    level: rules.startLevel,
    outcome: null,
    phase: 'land',
    wait: 0,
    links: 0,
    dealt: 0,
    garbageDealt: 0,
    garbageDue: 0,
    counts: { chain: 0, popped: 0, allClears: 0 },
  };
  deal(player, context);
  if (end.kind === 'rush') beginRush(player, context);
  // A custom board may have something to resolve first; the first tick sees to that.
  const isStill = looseBlobs(field).length === 0 && !findLink(field, 1, rules);
  if (isStill && end.kind !== 'settled') spawn(player, context);
  return player;
}

function view(player: ChainsPlayer, rules: ChainsRules): View {
  const { field, piece } = player;
  const ghost = piece ? landingOf(field, piece) : [];
  const link = piece && rules.popPreview && findLink(withBlocks(field, ghost), 1, rules);
  const fatal = spawnPoint(field);
  return {
    field,
    height: visibleRows(field),
    piece: piece ? blobsOfPair(piece) : [],
    facing: piece?.facing ?? 0,
    ghost,
    popPreview: link ? blobsOf(link) : [],
    motion: motionOf(player, rules),
    queue: player.queue.slice(0, rules.randomiser === 'none' ? Infinity : rules.previews),
    hold: null,
    fatal,
    danger: field[fatal.y - DANGER_ROWS][fatal.x] !== EMPTY,
  };
}

export const chains: GameLogic<ChainsPlayer, ChainsRules> = {
  actions: () => ['left', 'right', 'down', 'drop', 'cw', 'ccw'],
  start,
  act: actOnPair,
  tick(player, context) {
    if (player.piece) tickPair(player, player.piece, context);
    else tickStack(player, context);
  },
  isIdle: ({ piece }, { falls }) => piece?.armedTicks === 0 && !falls,
  view,
  control,
  sequence: sequenceOf,
  landed: landedBlobs,
  cleared: (field, rules) => resolve(field, rules).field,
  shape: (colours) => blobsOfPair({ colours, facing: 0, x: 0, y: 0 }),
};
