import { STANDARD_CHAINS } from '../engine/chains/presets.ts';
import { widthOf, type Field } from '../engine/field.ts';
import { startGame } from '../engine/game.ts';
import { systemOf } from '../engine/lines/rotation.ts';
import { SRS } from '../engine/lines/srs.ts';
import { rulesOf, type RuleSet } from '../engine/rule-set.ts';
import type { Setup } from '../engine/setup.ts';
import { SPECS } from '../engine/specs.ts';

/**
 * The bots read kicks, spins, scoring, attack and timing from the rule set. Their bitboards are
 * built for the usual field size, the usual shapes of the pieces, and groups of four, and they
 * press no buttons.
 */
export function botsCanPlay(rules: RuleSet, field: Field): boolean {
  const { widths, heights, rowsAbove } = SPECS[rules.game];
  if (widthOf(field) !== widths.initial || field.length !== heights.initial + rowsAbove) {
    return false;
  }
  return rules.game === 'lines'
    ? systemOf(rules).shapes === SRS.shapes && rules.timing.kind === 'instant'
    : rules.popSize === STANDARD_CHAINS.popSize;
}

/** In Rush the chains are ready-made, so the bot has nothing to say about building them. */
export const isReviewable = (setup: Setup, seat: number): boolean =>
  setup.end.kind !== 'rush' &&
  botsCanPlay(rulesOf(setup.seats[seat]), startGame(setup).players[seat].field);
