import { isBlank, moved, widthOf, withBlocks, without, type Block, type Field } from '../field.ts';
import type { Motion } from '../well.ts';
import { attackAlone, attackWith } from './attack.ts';
import { meetsGoal, popOf } from './goal.ts';
import { admitDueRows, admitNuisance, noteDueRows, releaseNuisance } from './nuisance.ts';
import { blobsOfPair, type Pair } from './pair.ts';
import type { ChainsContext, ChainsPlayer, Phase } from './player.ts';
import { blobsOf, findLink, looseBlobs, lowerOneRow } from './resolve.ts';
import type { ChainsRules } from './rules.ts';
import { continueRush } from './rush.ts';
import { spawn } from './spawn.ts';

function beginPhase(player: ChainsPlayer, phase: Phase, rules: ChainsRules): void {
  player.phase = phase;
  player.wait = rules.phaseTicks[phase];
}

/**
 * Reports which of the blobs that just moved have landed, and begins the next fall or the landing.
 */
function afterMoving(player: ChainsPlayer, blobs: Block[], context: ChainsContext): void {
  const { rules, match, emit } = context;
  const admitted = match ? admitNuisance(player, match.garbage) : [];
  const loose = looseBlobs(player.field);
  const isDropping = match?.garbage.dropping.some((count) => count > 0);
  const landed = [...blobs, ...admitted].filter(
    (blob) => !loose.some(({ x, y }) => x === blob.x && y === blob.y),
  );
  if (landed.length > 0) emit({ type: 'land', blocks: landed });
  beginPhase(player, loose.length > 0 || isDropping ? 'fall' : 'land', rules);
}

export function lock(player: ChainsPlayer, pair: Pair, context: ChainsContext): void {
  const blobs = blobsOfPair(pair).filter(({ y }) => y < player.field.length);
  player.field = withBlocks(player.field, blobs);
  player.piece = null;
  player.pieces++;
  if (context.match) context.match.garbage.isExposed = true;
  if (context.end.kind !== 'rounds') noteDueRows(player, context.rules);
  context.emit({ type: 'lock', blocks: blobs });
  afterMoving(player, blobs, context);
}

/** Starts whatever the stack does next: a fall, a pop, nuisance, or making way for the next pair. */
function startNextPhase(player: ChainsPlayer, context: ChainsContext): void {
  const { rules, match, end } = context;
  if (looseBlobs(player.field).length > 0) return beginPhase(player, 'fall', rules);
  const { counts } = player;
  // What a board does by itself, before the first move, counts for nothing.
  const goal = player.pieces > 0 && end.kind === 'goal' && end.goal;
  const link = findLink(player.field, player.links + 1, rules);
  if (link) {
    player.links = link.number;
    player.score += link.points;
    counts.chain = Math.max(counts.chain, link.number);
    counts.popped += link.popped;
    if (goal) (player.pops ??= []).push(popOf(link));
    player.attack += match
      ? attackWith(link.points, match, rules.attack)
      : attackAlone(link.points, player, rules.attack);
    context.emit({ type: 'link', link });
    return beginPhase(player, 'pop', rules);
  }
  if (player.links > 0 && player.field.every(isBlank)) {
    counts.allClears++;
    if (match) match.garbage.hasAllClear = true;
    if (end.kind !== 'rounds') player.score += rules.allClearPoints;
    context.emit({ type: 'allClear' });
  }
  if (goal && meetsGoal(goal, player.pops ?? [], player.links, player.field.join(''))) {
    player.outcome = 'finished';
  }
  const isReplaced = end.kind === 'rush' && continueRush(player, end.ticks, context);
  player.links = 0;
  delete player.remainder;
  if (isReplaced) return afterMoving(player, [], context);
  if (match) match.garbage.isChaining = false;
  // Rows that time has brought go first. Once they have landed, it comes here again for the rest.
  let rows = admitDueRows(player);
  if (match && rows === 0)
    rows = Math.ceil(releaseNuisance(player, match, rules.garbageCap) / widthOf(player.field));
  if (rows === 0) return spawn(player, context);
  context.emit({ type: 'rise', rows });
  afterMoving(player, [], context);
}

/**
 * Every frame of a pop needs its blobs, so they are cached by field, which never changes in place.
 */
const poppingIn = new WeakMap<Field, Block[]>();

function poppingBlobs({ field, links }: ChainsPlayer, rules: ChainsRules): Block[] {
  let blobs = poppingIn.get(field);
  if (!blobs) {
    const link = findLink(field, links, rules);
    poppingIn.set(field, (blobs = link ? blobsOf(link) : []));
  }
  return blobs;
}

export function tickStack(player: ChainsPlayer, context: ChainsContext): void {
  if (--player.wait > 0) return;
  player.wait = 0;
  if (player.phase === 'fall') {
    const loose = looseBlobs(player.field);
    player.field = lowerOneRow(player.field, loose);
    const lowered = loose.map((blob) => moved(blob, 0, -1));
    return afterMoving(player, lowered, context);
  }
  if (player.phase === 'pop') {
    const blocks = poppingBlobs(player, context.rules);
    player.field = without(player.field, blocks);
    context.emit({ type: 'burst', blocks });
  }
  startNextPhase(player, context);
}

export function motionOf(player: ChainsPlayer, rules: ChainsRules): Motion | null {
  const { piece, phase, wait, field, outcome } = player;
  if (piece || outcome || phase === 'land') return null;
  const blocks = phase === 'pop' ? poppingBlobs(player, rules) : looseBlobs(field);
  return { type: phase, blocks, progress: 1 - wait / rules.phaseTicks[phase] };
}
