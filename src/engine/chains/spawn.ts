import { cellAt, EMPTY } from '../field.ts';
import { ROW_TICKS, USUAL_COLOURS } from './modes.ts';
import { isResting, spawnPoint } from './pair.ts';
import type { ChainsContext, ChainsPlayer } from './player.ts';
import { pairAt, poolOf } from './sequence.ts';

export const PREVIEWS = 2;
const PAIRS_A_LEVEL = 25;
/** Making the pool is the costly part of dealing, so it is done for several pairs at a time. */
const PAIRS_A_DEAL = 8;

export function deal(player: ChainsPlayer, { setup, mode }: ChainsContext): void {
  if (mode.finite || player.queue.length > PREVIEWS) return;
  const pool = poolOf(setup.seed, setup.options.colours ?? USUAL_COLOURS);
  for (let i = 0; i < PAIRS_A_DEAL; i++) player.queue.push(pairAt(pool, player.dealt++));
}

function raiseLevel(player: ChainsPlayer, { setup, emit }: ChainsContext): void {
  const earned = (setup.options.level ?? 1) + Math.floor(player.pieces / PAIRS_A_LEVEL);
  const level = Math.min(earned, ROW_TICKS.length);
  if (level <= player.level) return;
  player.level = level;
  emit({ type: 'level', level });
}

export function spawn(player: ChainsPlayer, context: ChainsContext): void {
  deal(player, context);
  const { x, y } = spawnPoint(player.field);
  if (context.mode.unplayed) player.outcome = 'finished';
  else if (cellAt(player.field, x, y) !== EMPTY || player.queue.length === 0)
    player.outcome ??= 'lost';
  if (player.outcome) return;

  if (context.mode.levels) raiseLevel(player, context);
  const pair = { x, y, colours: player.queue.splice(0, 1)[0], facing: 0 };
  const touchDowns = isResting(player.field, pair) ? 1 : 0;
  player.piece = { ...pair, gravity: 0, restTicks: 0, touchDowns, armedTicks: 0 };
  context.emit({ type: 'spawn' });
}
