import { cellAt, EMPTY } from '../field.ts';
import { isResting, spawnPoint } from './pair.ts';
import type { ChainsContext, ChainsPlayer } from './player.ts';
import type { ChainsRules } from './rules.ts';
import { pairAt, poolOf, randomPair } from './sequence.ts';

/** Making the pool is the costly part of dealing, so it is done for several pairs at a time. */
const PAIRS_A_DEAL = 8;

export function sequenceOf(
  rules: ChainsRules,
  seed: number,
  from: number,
  count: number,
): string[] {
  const pool = rules.randomiser === 'sequence' && poolOf(seed, rules.colours);
  return Array.from({ length: count }, (_, i) =>
    pool ? pairAt(pool, from + i) : randomPair(seed, rules.colours, from + i),
  );
}

export function deal(player: ChainsPlayer, { seed, rules }: ChainsContext): void {
  if (rules.randomiser === 'none' || player.queue.length > rules.previews) return;
  player.queue.push(...sequenceOf(rules, seed, player.dealt, PAIRS_A_DEAL));
  player.dealt += PAIRS_A_DEAL;
}

function raiseLevel(player: ChainsPlayer, { rules, emit }: ChainsContext): void {
  if (rules.pairsALevel === null) return;
  const earned = rules.startLevel + Math.floor(player.pieces / rules.pairsALevel);
  const level = Math.min(earned, rules.ticksARow.length);
  if (level <= player.level) return;
  player.level = level;
  emit({ type: 'level', level });
}

export function spawn(player: ChainsPlayer, context: ChainsContext): void {
  deal(player, context);
  const { x, y } = spawnPoint(player.field);
  const { kind } = context.end;
  if (kind === 'settled' || (kind === 'move' && player.pieces > 0)) player.outcome = 'finished';
  else if (cellAt(player.field, x, y) !== EMPTY || player.queue.length === 0)
    player.outcome ??= 'lost';
  if (player.outcome) return;

  raiseLevel(player, context);
  const pair = { x, y, colours: player.queue.splice(0, 1)[0], facing: 0 };
  const touchDowns = isResting(player.field, pair) ? 1 : 0;
  player.piece = { ...pair, gravity: 0, restTicks: 0, touchDowns, armedTicks: 0 };
  context.emit({ type: 'spawn' });
}
