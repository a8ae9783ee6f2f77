import { resolve } from '../../engine/chains/resolve.ts';
import type { ChainsRules } from '../../engine/chains/rules.ts';
import { withBlocks } from '../../engine/field.ts';
import type { Game } from '../../engine/game.ts';
import type { Budget, Choice, Placement, Situation } from '../bot.ts';
import { thinkChains } from '../chains/think.ts';
import { weighLines } from '../lines/think.ts';
import { lineOf, sizeOf, type Line } from './line.ts';

/** The bot's choices, best first, and a way to follow each with the pieces that are known. */
export interface Plan {
  choices: Choice[];
  /** Null if the choice is out of reach in this solo game. */
  lineAfter(choice: Choice, game: Game): Line | null;
}

const PAIRS_FOLLOWED = 3;
/** Of the budget, for each pair after the first. */
const LATER_SHARE = 0.25;

/** The Chains search keeps no lines, so it is asked again for each known pair until one pops. */
function* pairsFrom(first: Choice, situation: Situation<ChainsRules>, budget: Budget) {
  const smaller = { ...budget, fields: budget.fields * LATER_SHARE };
  let { field, pieces } = situation;
  let choice: Choice | undefined = first;
  for (let left = PAIRS_FOLLOWED; choice;) {
    const placement: Placement = choice.placement;
    yield placement;
    if (--left === 0 || sizeOf(choice.now) > 0) return;
    field = resolve(withBlocks(field, placement.blocks), situation.rules).field;
    pieces = pieces.slice(1);
    choice = thinkChains({ ...situation, field, pieces }, smaller).at(0);
  }
}

function planChains(situation: Situation<ChainsRules>, budget: Budget): Plan {
  return {
    choices: thinkChains(situation, budget),
    lineAfter(choice, game) {
      const line = lineOf(game, pairsFrom(choice, situation, budget));
      return line && sizeOf(line.result) === 0 ? { ...line, forecast: sizeOf(choice.later) } : line;
    },
  };
}

export function plan(situation: Situation, budget: Budget): Plan {
  const { rules } = situation;
  if (rules.game === 'chains') return planChains({ ...situation, rules }, budget);
  const { choices, movesAfter } = weighLines({ ...situation, rules }, budget);
  return {
    choices,
    lineAfter: (choice, game) => lineOf(game, [choice.placement, ...movesAfter(choice)]),
  };
}
