// What a bot that watches its rival does beside building: it harasses, counters, digs, and takes
// care not to wait too long. Values are in thousandths of a link.
import { countNuisance, type Bits } from './bits.ts';
import type { Reading } from './reading.ts';
import type { Skirmish, Stakes } from './stakes.ts';
import { PLAY, TACTICS } from './weights.ts';
import { linksWorth } from './worth.ts';

/** The cells of a field that are out of a pair's reach when it is nearly full. */
const UNUSABLE_CELLS = 6;
/** A main chain that is fired in a hurry is up to this many links short of its best. */
const SHORT_BY = 2;

/**
 * A small attack makes the rival either take nuisance or fire before its chain is grown. That pays
 * only if the bot keeps a chain to answer with.
 */
function valueHarassing(skirmish: Skirmish, rival: Reading, { rules, target }: Stakes): number {
  const { spare, ticks, linksLeft } = skirmish;
  if (linksLeft < Math.max(TACTICS.fewestLeft, TACTICS.shareLeft * rival.links)) return 0;
  const felt = Math.min(spare / target, TACTICS.burying - rival.incoming) - TACTICS.shruggedOff;
  if (felt <= 0) return 0;
  const isAnswered = linksWorth(rival.answerBy(ticks), rules.scoring) >= rival.links - SHORT_BY;
  const crowding = (rival.blobs / TACTICS.crowded) ** 2;
  return TACTICS.sent * felt * crowding * (isAnswered ? 1 - TACTICS.answered : 1);
}

/** A short chain that is more likely than not to win is worth as much as a long one. */
const valueFinishing = ({ links, spare, ticks }: Skirmish, { success }: Stakes) =>
  PLAY.success * Math.max(2 * success(links, spare, ticks) - 1, 0);

const valueCountering = ({ spare, cancelled }: Skirmish, { target }: Stakes) =>
  spare >= -TACTICS.shruggedOff * target ? TACTICS.cancelled * cancelled : 0;

/** `rival` is null if it has no field of blobs to spoil. */
export function tacticsFor(stakes: Stakes, field: Bits, rival: Reading | null): Partial<Stakes> {
  const { rules, ticksUntilIncoming, ticksAPair } = stakes;
  const burial = countNuisance(field) / TACTICS.buried;
  /** The chance that a pair lacks a given colour. */
  const miss = (1 - 1 / rules.colours) ** 2;
  return {
    link: rival ? TACTICS.link : stakes.link,
    gain(skirmish) {
      const digging = burial >= 1 ? TACTICS.dug * burial * skirmish.dug : 0;
      if (skirmish.links > TACTICS.smallLinks) return digging;
      const attacking = Math.max(
        rival ? valueHarassing(skirmish, rival, stakes) : 0,
        valueFinishing(skirmish, stakes),
      );
      return digging + valueCountering(skirmish, stakes) + attacking;
    },
    // The imagined queues bring every colour soon, and the real one may not. With nothing to answer,
    // the bot can pop a few blobs and wait, but a large attack leaves it only so much room and time.
    gamble(free, incoming, ticks) {
      if (incoming <= TACTICS.burying) return 0;
      const byRoom = (free - UNUSABLE_CELLS) / 2;
      const byTime = (ticksUntilIncoming - ticks) / ticksAPair;
      return TACTICS.stranded * miss ** Math.max(Math.min(byRoom, byTime), 1);
    },
  };
}
