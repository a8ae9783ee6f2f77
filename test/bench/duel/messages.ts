// What the game sends to an outside bot.
import { cellsOf } from '../../../src/bot-protocol/boards.ts';
import { makeMatch } from '../../../src/bot-protocol/match.ts';
import type { Situation } from '../../../src/bots/bot.ts';
import type { RuleSet } from '../../../src/engine/rule-set.ts';

export const rulesMessage = (rules: RuleSet) =>
  rules.game === 'lines'
    ? { type: 'rules', randomizer: 'seven_bag' }
    : { type: 'rules', game: 'chains', colours: rules.colours };

export const startMessage = (situation: Situation) => ({
  type: 'start',
  hold: situation.hold,
  queue: situation.pieces,
  combo: situation.streak,
  back_to_back: situation.difficultClears > 0,
  board: cellsOf(situation.field, situation.rules.game),
  randomizer: situation.bag && { type: 'seven_bag', bag_state: situation.bag },
});

export const suggestMessage = ({ match }: Situation) => ({
  type: 'suggest',
  match: match && makeMatch(match),
});
