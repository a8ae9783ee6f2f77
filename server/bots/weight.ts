import { LEVELS } from '../../src/bots/levels.ts';
import { speedOf } from '../../src/catalogue/bot-speed.ts';
import type { Rival } from '../../src/catalogue/variant.ts';

/** What the server spends on a bot that hardly thinks is worth about this much searching. */
const FIELDS_A_SECOND = 3000;

/** How many of the weakest bots this one counts as. */
export const weightOf = (bot: Rival): number =>
  Math.ceil((LEVELS[bot.game][bot.level - 1].budget.fields * speedOf(bot)) / FIELDS_A_SECOND);
