import { cancel, type Garbage, type MatchContext } from '../match/garbage.ts';
import { lookUp } from '../table.ts';
import type { ChainsPlayer } from './player.ts';
import type { ChainsAttack } from './rules.ts';

/** The points for one nuisance, so many ticks into a round. */
export function targetAt(clock: number, attack: ChainsAttack): number {
  const { targets, marginTicks, marginStepTicks } = attack;
  const steps = clock < marginTicks ? 0 : 1 + Math.floor((clock - marginTicks) / marginStepTicks);
  return lookUp(targets, steps);
}

export function bankDropPoints(garbage: Garbage, points: number, attack: ChainsAttack): void {
  garbage.dropPoints = Math.min(garbage.dropPoints + points, attack.maxDropPoints);
}

/**
 * The points that are added to the next link's own: the last attack's remainder, drop points, and
 * the bonus for an all clear.
 */
function pointsInHand({ garbage, marginClock }: MatchContext, attack: ChainsAttack): number {
  const forAllClear = garbage.hasAllClear ? attack.allClear * targetAt(marginClock, attack) : 0;
  return garbage.charge + garbage.dropPoints + forAllClear;
}

/**
 * Uses a link's points to cancel the garbage queue, and sends the rest in the rival's units.
 * Returns what the link was worth in nuisance, before cancelling.
 */
export function attackWith(linkPoints: number, match: MatchContext, attack: ChainsAttack): number {
  const { garbage, rival, marginClock } = match;
  const target = targetAt(marginClock, attack);
  let points = linkPoints + pointsInHand(match, attack);
  // Against Lines the remainder can be worth whole nuisance, which an earlier link has counted.
  const worth =
    Math.floor(points / target) - (rival === 'chains' ? 0 : Math.floor(garbage.charge / target));
  points -= target * cancel(garbage, Math.floor(points / target));
  if (rival === 'chains') {
    garbage.outgoing += Math.floor(points / target);
    garbage.charge = points % target;
  } else {
    const reached = attack.rowThresholds.filter((threshold) => threshold <= points);
    garbage.outgoing += reached.length;
    garbage.charge = points - (reached.at(-1) ?? 0);
  }
  Object.assign(garbage, { isChaining: true, dropPoints: 0, hasAllClear: false });
  return worth;
}

/** Outside a match: what a link is worth in nuisance, as it would be early in a round. */
export function attackAlone(
  linkPoints: number,
  player: ChainsPlayer,
  attack: ChainsAttack,
): number {
  const target = targetAt(0, attack);
  const points = linkPoints + (player.remainder ?? 0);
  player.remainder = points % target;
  return Math.floor(points / target);
}
