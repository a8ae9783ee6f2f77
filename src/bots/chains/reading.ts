// Reads a Chains rival, who is taken to be as quick as the bot, and to search much as it does.
import type { ChainsRules } from '../../engine/chains/rules.ts';
import type { Budget, MatchView } from '../bot.ts';
import { bitsOf, countBlobs, countNuisance, fatalNuisance, freeCells, WIDTH } from './bits.ts';
import { linksWithinReach } from './evaluate.ts';
import { forecast } from './forecast.ts';
import { futuresOf } from './futures.ts';
import { pointsInHand, stakesAlone, type Stakes } from './stakes.ts';
import { RIVAL, TACTICS } from './weights.ts';
import { linksWorth, plainPoints } from './worth.ts';

export interface Reading {
  /** The length of the rival's main chain, as far as it can be foreseen. */
  links: number;
  blobs: number;
  /** The nuisance that waits against it, and the points of the further attack that would bury it. */
  incoming: number;
  fatal: number;
  /** The points of its best answer to nuisance that falls at `ticks`. */
  answerBy(ticks: number): number;
  /** What the reading took of the budget. */
  fields: number;
}

/** The rival's play is forecast for this many pairs, by a beam that widens with the budget. */
const PAIRS_READ = 12;
const FIELDS_A_WIDTH = 5000;
const WIDEST = 8;
/** A smaller budget cannot spare the fields, so it sees only the chain that is already built. */
const LEAST_FIELDS = 2000;
/** Given more pairs than this, a rival can rebuild its trigger. */
const PAIRS_TO_ADAPT = 6;

export function readRival(
  { rival }: MatchView,
  rules: ChainsRules,
  { target, ticksAPair }: Stakes,
  budget: Budget,
): Reading {
  const bits = bitsOf(rival.field);
  const points = pointsInHand(rival, rules, target);
  const looksAhead = !budget.isSimple && budget.fields >= LEAST_FIELDS;
  const [queue] = futuresOf({ ...rival, rules }, 1, looksAhead ? PAIRS_READ : 0);
  // What waits against the rival falls after its next pair, unless that pair cancels it.
  const theirs = { ...stakesAlone(rules), target, ticksAPair, incoming: rival.incoming };
  const width = Math.min(Math.ceil(budget.fields / FIELDS_A_WIDTH), WIDEST);
  const { spares, fields } = forecast(bits, queue, theirs, width);
  const best = spares.map((spare) => linksWorth(spare, rules.scoring));
  const isCovered = looksAhead && rival.incoming > TACTICS.shruggedOff;
  const links = Math.max(isCovered ? 0 : linksWithinReach(bits.slice()), best.at(-1) ?? 0);
  const pairsLeft = Math.max(freeCells(bits) / 2 - RIVAL.pairsUnused, queue.length);

  const blobs = countBlobs(bits);
  // Each nuisance is no use itself, and takes about a blob to clear.
  const useful = blobs - 2 * (countNuisance(bits) + rival.incoming);

  function linksAfter(pairs: number): number {
    const grown = links + (Math.min(pairs, pairsLeft) - queue.length) / RIVAL.pairsALink;
    const foreseen = RIVAL.respect * (best.at(pairs - 1) ?? grown);
    if (budget.isSimple || pairs <= PAIRS_TO_ADAPT) return foreseen;
    // One narrow beam often misses a chain that the rival will find, so its blobs count too.
    const most = Math.min(useful + 2 * pairs, TACTICS.fullField + useful - blobs);
    return Math.max(foreseen, (foreseen + (most - TACTICS.spareBlobs) / TACTICS.blobsALink) / 2);
  }
  const answers = Array.from(
    { length: Math.max(Math.ceil(pairsLeft), PAIRS_READ) },
    (_, turn) => points + plainPoints(linksAfter(turn + 1), rules.scoring),
  );
  return {
    links,
    blobs,
    incoming: rival.incoming,
    fatal: Math.max(fatalNuisance(bits) - rival.incoming, WIDTH) * target,
    answerBy(ticks) {
      const pairs = Math.max(Math.ceil((ticks - rival.ticksUntilFree) / ticksAPair), 1);
      return answers[Math.min(pairs, answers.length) - 1];
    },
    fields,
  };
}
