import { takeIncoming, type MatchContext, type Garbage } from '../match/garbage.ts';
import { TICKS_PER_SECOND } from '../time.ts';

/** Points for one nuisance: at first, and then at each step of margin time. */
const TARGETS = [70, 52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1];
const MARGIN_TICKS = 96 * TICKS_PER_SECOND;
const MARGIN_STEP_TICKS = 16 * TICKS_PER_SECOND;
const MAX_DROP_POINTS = 300;
const ALL_CLEAR_NUISANCE = 30;
/** The points at which a link sends 1 to 7 rows to Lines. */
const ROW_THRESHOLDS = [210, 630, 1050, 1710, 3500, 7000, 14000];

export function targetAt(clock: number): number {
  const steps =
    clock < MARGIN_TICKS ? 0 : 1 + Math.floor((clock - MARGIN_TICKS) / MARGIN_STEP_TICKS);
  return TARGETS[Math.min(steps, TARGETS.length - 1)];
}

export function bankDropPoints(side: Garbage, points: number): void {
  side.dropPoints = Math.min(side.dropPoints + points, MAX_DROP_POINTS);
}

/** What will join the next link's own points. */
export const pointsInHand = ({ side, clock }: MatchContext): number =>
  side.charge + side.dropPoints + (side.hasAllClear ? ALL_CLEAR_NUISANCE * targetAt(clock) : 0);

/** Cancels what waits with a link's points, and sends the rest in the rival's units. */
export function attackWith(linkPoints: number, front: MatchContext): void {
  const { side, rival, clock } = front;
  const target = targetAt(clock);
  let points = linkPoints + pointsInHand(front);
  points -= target * takeIncoming(side, Math.floor(points / target));
  if (rival === 'chains') {
    side.outgoing += Math.floor(points / target);
    side.charge = points % target;
  } else {
    const reached = ROW_THRESHOLDS.filter((threshold) => threshold <= points);
    side.outgoing += reached.length;
    side.charge = points - (reached.at(-1) ?? 0);
  }
  Object.assign(side, { isChaining: true, dropPoints: 0, hasAllClear: false });
}
