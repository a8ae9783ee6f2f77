// Tells what a chain would do to the other well.
import type { ChainsRules } from '../../engine/chains/rules.ts';
import { stackHeight } from '../../engine/field.ts';
import { nuisanceFor } from '../../engine/lines/attack.ts';
import { exchanged } from '../../engine/match/attacks.ts';
import type { Budget, MatchView } from '../bot.ts';
import { botsCanPlay } from '../scope.ts';
import type { Bits } from './bits.ts';
import { readRival, type Reading } from './reading.ts';
import { pointsInHand, stakesAlone, type Stakes } from './stakes.ts';
import { tacticsFor } from './tactics.ts';
import { RIVAL, TACTICS } from './weights.ts';
import { rowsWorth } from './worth.ts';

/** Rises smoothly from 0 to 1, and is a half at 0. */
const chanceOf = (margin: number) => 0.5 + margin / (2 * Math.sqrt(1 + margin * margin));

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

function againstChains(rival: Reading, { isSimple }: Budget): Partial<Stakes> {
  const { doubtShare } = isSimple ? RIVAL : TACTICS;
  return {
    success(_, spare, ticks) {
      if (spare <= 0) return 0;
      const answer = rival.answerBy(ticks);
      const margin = spare - answer - rival.fatal;
      return chanceOf(margin / (doubtShare * answer + RIVAL.doubtPoints));
    },
  };
}

/** Also gives the fields of the budget that it has spent. `field` is the bot's own. */
export function stakesIn(match: MatchView, rules: ChainsRules, field: Bits, budget: Budget) {
  const { incoming, ticksUntilIncoming, target, rival } = match;
  const stakes: Stakes = {
    ...stakesAlone(rules),
    incoming,
    ticksUntilIncoming,
    target,
    points: pointsInHand(match, rules, target),
    ticksAPair: match.ticksPerPiece + rules.phaseTicks.land,
  };
  let reading: Reading | null = null;
  if (rival.rules.game === 'lines') {
    Object.assign(stakes, againstLines(match, stakes));
  } else if (!rival.isAbsent && botsCanPlay(rival.rules, rival.field)) {
    reading = readRival(match, rival.rules, stakes, budget);
    Object.assign(stakes, againstChains(reading, budget));
  }
  if (!budget.isSimple) Object.assign(stakes, tacticsFor(stakes, field, reading));
  return { stakes, fields: reading?.fields ?? 0 };
}
