import { QUARTER_TURNS, type Action } from '../action.ts';
import { moved } from '../field.ts';
import { lookUp } from '../table.ts';
import type { Control } from '../well.ts';
import { bankDropPoints } from './attack.ts';
import { blobsOfPair, dropped, fits, isResting, swapped, turned, type Pair } from './pair.ts';
import type { ChainsContext, ChainsPlayer, FallingPair } from './player.ts';
import type { ChainsRules } from './rules.ts';
import { lock } from './stack.ts';

function moveTo(
  player: ChainsPlayer,
  pair: FallingPair,
  target: Pair | null,
  type: 'shift' | 'turn' | 'lower' | 'fall',
  context: ChainsContext,
): boolean {
  if (!target || !fits(player.field, target)) return false;
  const wasResting = isResting(player.field, pair);
  Object.assign(pair, { x: target.x, y: target.y, facing: target.facing });
  context.emit({ type });
  const touchedDown = !wasResting && isResting(player.field, pair) && context.rules.falls;
  if (touchedDown && ++pair.touchDowns >= context.rules.touchDowns) lock(player, pair, context);
  return true;
}

function turn(player: ChainsPlayer, pair: FallingPair, quarters: number, context: ChainsContext) {
  let target = turned(player.field, pair, quarters);
  const isWedgedUpright = !target && pair.facing % 2 === 0;
  if (isWedgedUpright && pair.armedTicks === 0) {
    // One more, so that a press on the last tick still counts.
    pair.armedTicks = context.rules.quickTurnTicks + 1;
    return true;
  }
  if (isWedgedUpright) target = swapped(player.field, pair);
  if (target) pair.armedTicks = 0;
  return moveTo(player, pair, target, 'turn', context);
}

function scoreDrop(player: ChainsPlayer, rows: number, { rules, match }: ChainsContext): void {
  const points = rows * rules.dropPoints;
  player.score += points;
  if (match) bankDropPoints(match.garbage, points, rules.attack);
}

function softDrop(player: ChainsPlayer, pair: FallingPair, context: ChainsContext) {
  if (isResting(player.field, pair)) return false;
  pair.gravity = 0;
  scoreDrop(player, 1, context);
  return moveTo(player, pair, moved(pair, 0, -1), 'lower', context);
}

function hardDrop(player: ChainsPlayer, pair: Pair, context: ChainsContext) {
  const landed = dropped(player.field, pair);
  const rows = pair.y - landed.y;
  scoreDrop(player, rows, context);
  context.emit({ type: 'drop', blocks: blobsOfPair(landed), rows });
  lock(player, landed, context);
  return true;
}

export function actOnPair(player: ChainsPlayer, action: Action, context: ChainsContext): boolean {
  const pair = player.piece;
  if (!pair) return false;
  switch (action) {
    case 'left':
      return moveTo(player, pair, moved(pair, -1, 0), 'shift', context);
    case 'right':
      return moveTo(player, pair, moved(pair, 1, 0), 'shift', context);
    case 'down':
      return softDrop(player, pair, context);
    case 'drop':
      return hardDrop(player, pair, context);
    case 'cw':
    case 'ccw':
      return turn(player, pair, QUARTER_TURNS[action], context);
    default:
      return false;
  }
}

const ticksARowOf = ({ level }: ChainsPlayer, rules: ChainsRules) =>
  lookUp(rules.ticksARow, level - 1);

export function control(player: ChainsPlayer, rules: ChainsRules): Control {
  const pair = rules.falls ? player.piece : null;
  const resting = player.piece !== null && isResting(player.field, player.piece);
  return {
    resting,
    ticksToLock: pair && resting ? rules.lockTicks - pair.restTicks : Infinity,
    ticksToFall: pair && !resting ? ticksARowOf(player, rules) - pair.gravity : Infinity,
    softDropTicks: rules.softDropTicks,
    pressToLockTicks: rules.pressToLockTicks,
  };
}

export function tickPair(player: ChainsPlayer, pair: FallingPair, context: ChainsContext): void {
  if (pair.armedTicks > 0) pair.armedTicks--;
  if (!context.rules.falls) return;
  if (isResting(player.field, pair)) {
    if (++pair.restTicks >= context.rules.lockTicks) lock(player, pair, context);
  } else if (++pair.gravity >= ticksARowOf(player, context.rules)) {
    pair.gravity = 0;
    moveTo(player, pair, moved(pair, 0, -1), 'fall', context);
  }
}
