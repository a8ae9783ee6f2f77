// Reads the other well, to tell what a chain would do to it.
import type { ChainsRules } from '../../engine/chains/rules.ts';
import { stackHeight } from '../../engine/field.ts';
import { nuisanceFor } from '../../engine/lines/attack.ts';
import { exchanged } from '../../engine/match/attacks.ts';
import type { GarbageState, MatchView } from '../bot.ts';
import { botsCanPlay } from '../scope.ts';
import { bitsOf, fatalNuisance, freeCells, WIDTH } from './bits.ts';
import { evaluate, potential } from './evaluate.ts';
import { forecast } from './forecast.ts';
import { futuresOf } from './futures.ts';
import { resolveBits } from './resolve.ts';
import { stakesAlone, type Stakes } from './stakes.ts';
import { LINK, RIVAL } from './weights.ts';
import { plainPoints, rowsWorth } from './worth.ts';

/** The rival's play is forecast for this many pairs, by a beam that widens by one for so many fields of budget. */
const PAIRS_READ = 12;
const FIELDS_A_WIDTH = 5000;
const WIDEST = 8;

/** Rises smoothly from 0 to 1, and is a half at 0. */
const chanceOf = (margin: number) => 0.5 + margin / (2 * Math.sqrt(1 + margin * margin));

const inHand = ({ points, hasAllClear }: GarbageState, rules: ChainsRules, target: number) =>
  points + (hasAllClear ? rules.attack.allClear * target : 0);

function againstLines({ rival, ticksPerPiece }: MatchView, own: Stakes): Partial<Stakes> {
  const rows = Math.max(
    RIVAL.fatalRows - stackHeight(rival.field) - rival.incoming,
    RIVAL.fewestRows,
  );
  // The gauge is sent by the first piece that clears nothing.
  const charged = exchanged(nuisanceFor(rival.gauge), 'lines', own.rules);
  return {
    incoming: own.incoming + charged,
    ticksUntilIncoming:
      own.incoming > 0 ? own.ticksUntilIncoming : ticksPerPiece + own.rules.garbageDelay,
    haste: RIVAL.hasteAgainstLines,
    success: (_, spare) =>
      spare > 0 ? chanceOf((rowsWorth(spare, own.rules) - rows) / RIVAL.rowsOfDoubt) : 0,
  };
}

/** The rival is taken to be as quick as the bot, and to search much as it does. */
function againstChains(
  { rival }: MatchView,
  rules: ChainsRules,
  own: Stakes,
  fields: number,
): Partial<Stakes> {
  const { target, ticksAPair } = own;
  const bits = bitsOf(rival.field);
  const theirs = {
    ...stakesAlone(rules),
    target,
    ticksAPair,
    points: inHand(rival, rules, target),
  };
  const width = Math.min(Math.floor(fields / FIELDS_A_WIDTH), WIDEST);
  const [queue] = futuresOf({ ...rival, rules }, 1, width > 0 ? PAIRS_READ : 0);
  const best = forecast(bits, queue, theirs, width).values;
  resolveBits(bits);
  evaluate(bits);
  const ready = Math.max(potential.links, (best.at(-1) ?? 0) / LINK);
  const pairsLeft = Math.max(freeCells(bits) / 2 - RIVAL.pairsUnused, queue.length);
  const fatal = Math.max(fatalNuisance(bits) - rival.incoming, WIDTH) * target;

  /** The points of the rival's best answer to nuisance that falls at `ticks`. */
  function answerBy(ticks: number): number {
    const pairs = Math.max(Math.ceil((ticks - rival.ticksUntilFree) / ticksAPair), 1);
    const grown = ready + (Math.min(pairs, pairsLeft) - queue.length) / RIVAL.pairsALink;
    const links = pairs <= best.length ? best[pairs - 1] / LINK : grown;
    return theirs.points + plainPoints(links * RIVAL.respect, rules.scoring);
  }

  return {
    success(_, spare, ticks) {
      if (spare <= 0) return 0;
      const answer = answerBy(ticks);
      return chanceOf((spare - answer - fatal) / (RIVAL.doubtShare * answer + RIVAL.doubtPoints));
    },
  };
}

/** `fields` is the search's budget, a small part of which is spent on reading the rival. */
export function stakesIn(match: MatchView, rules: ChainsRules, fields: number): Stakes {
  const { incoming, ticksUntilIncoming, target, rival } = match;
  const own = {
    ...stakesAlone(rules),
    incoming,
    ticksUntilIncoming,
    target,
    points: inHand(match, rules, target),
    ticksAPair: match.ticksPerPiece + rules.phaseTicks.land,
  };
  if (rival.rules.game === 'lines') return { ...own, ...againstLines(match, own) };
  if (!botsCanPlay(rival.rules, rival.field)) return own;
  return { ...own, ...againstChains(match, rival.rules, own, fields) };
}
