// Reads the other well, to tell what it is about to send and what an attack would do to it.
import type { ChainsRules } from '../../engine/chains/rules.ts';
import { stackHeight } from '../../engine/field.ts';
import { nuisanceFor } from '../../engine/lines/attack.ts';
import { WELL_HEIGHT } from '../../engine/lines/player.ts';
import type { LinesRules } from '../../engine/lines/rules.ts';
import { exchanged } from '../../engine/match/attacks.ts';
import type { Budget, MatchView, Situation } from '../bot.ts';
import { bitsOf, fatalNuisance } from '../chains/bits.ts';
import { linksWithinReach } from '../chains/evaluate.ts';
import { plainPoints, rowsWorth } from '../chains/worth.ts';
import { botsCanPlay } from '../scope.ts';
import { forecast, type Foreseen } from './forecast.ts';
import { played, SENT } from './position.ts';
import { plainStakes, type Stakes } from './stakes.ts';
import { CROSS, MATCH } from './weights.ts';

/** The share of the budget that goes on the rival's next moves, and the most fields. */
const READING_SHARE = 0.15;
const MOST_READING = 3000;
/** With fewer fields than this, even its first move cannot be tried everywhere. */
const LEAST_READING = 150;
/** The rival may clear a few rows in time, so a load above the well's height still adds danger. */
const FATAL_LOAD = WELL_HEIGHT + 4;

/** Grows with the square of the load, so rows are worth most together, and against a high stack. */
const dangerAt = (load: number) => Math.max(Math.min(load, FATAL_LOAD) - MATCH.safeLoad, 0) ** 2;

function againstLines({ rival }: MatchView, turns: Foreseen[], plain: Stakes): Stakes {
  const loadNow = stackHeight(rival.field) + rival.incoming;
  const expected = (ply: number) =>
    Math.max(Math.round(((turns[ply]?.sent ?? 0) * MATCH.trust) / 100), 0);
  return {
    weights: plain.weights,
    caution: Math.round((MATCH.wariness * loadNow) / 100),
    turnAt(ply) {
      const { fresh, certain } = plain.turnAt(ply);
      // The rival places two more pieces before these rows rise, and what they attack with cancels.
      const cancelled = expected(ply + 1) + expected(ply + 2);
      const load = ((turns.at(ply + 2) ?? turns.at(-1))?.load ?? loadNow) - cancelled;
      return {
        arriving: expected(ply),
        fresh: fresh + expected(ply) + expected(ply - 1),
        certain,
        strike(position) {
          const rows = played.surplus;
          if (rows === 0) return 0;
          const before = load + position[SENT];
          position[SENT] += rows;
          const danger = dangerAt(before + rows) - dangerAt(before);
          return MATCH.attack + MATCH.rowAcross * rows + MATCH.danger * danger;
        },
      };
    },
  };
}

function againstChains(match: MatchView, rules: ChainsRules, plain: Stakes): Stakes {
  const bits = bitsOf(match.rival.field);
  const points = plainPoints(linksWithinReach(bits), rules.scoring);
  const fatal = fatalNuisance(bits) - match.rival.incoming + points / rules.attack.targets[0];
  function worthOf(gauge: number): number {
    const nuisance = exchanged(nuisanceFor(gauge), 'lines', rules);
    return CROSS.nuisance * nuisance + (nuisance > 0 && nuisance >= fatal ? CROSS.fatal : 0);
  }
  return {
    weights: plain.weights,
    caution: Math.round((CROSS.wariness * Math.min(rowsWorth(points, rules), WELL_HEIGHT)) / 100),
    turnAt: (ply) => ({
      ...plain.turnAt(ply),
      strike(position) {
        // A piece that clears nothing sends the gauge, and the next clear starts a new one.
        if (played.lines === 0) position[SENT] = -match.gauge;
        if (played.surplus === 0) return 0;
        const before = match.gauge + position[SENT];
        position[SENT] += played.charge;
        const worth = worthOf(before + played.charge) - worthOf(before);
        return worth + CROSS.rowAcross * played.surplus;
      },
    }),
  };
}

/** Also gives the fields of the budget that it has spent. */
export function stakesIn(
  situation: Situation<LinesRules>,
  budget: Budget,
): { stakes: Stakes; fields: number } {
  const { match } = situation;
  if (!match || budget.isSimple) return { stakes: plainStakes(situation), fields: 0 };
  const plain = plainStakes(situation, MATCH);
  const { rules, field, isAbsent } = match.rival;
  if (isAbsent || !botsCanPlay(rules, field)) return { stakes: plain, fields: 0 };
  if (rules.game === 'chains') return { stakes: againstChains(match, rules, plain), fields: 0 };
  const reading = { ...budget, fields: Math.min(budget.fields * READING_SHARE, MOST_READING) };
  const { turns, fields } =
    reading.fields < LEAST_READING ? { turns: [], fields: 0 } : forecast(match, rules, reading);
  return { stakes: againstLines(match, turns, plain), fields };
}
