import * as v from 'valibot';
import type { Budget } from '../../src/bots/bot.ts';
import { LEVELS } from '../../src/bots/levels.ts';
import type { GameName } from '../../src/engine/setup.ts';
import { wholeNumber } from './bench.ts';

/** A level's search, of which `--budget` and `--depth` can change a part. */
export const searchFlags = (level: number) => ({
  level: wholeNumber(level, 1, LEVELS.lines.length),
  budget: v.optional(v.unwrap(wholeNumber(1))),
  depth: v.optional(v.unwrap(wholeNumber(1))),
});

export function budgetOf(
  game: GameName,
  flags: { level: number; budget?: number; depth?: number },
  levels = LEVELS,
): Budget {
  const usual = levels[game][flags.level - 1].budget;
  return { ...usual, fields: flags.budget ?? usual.fields, depth: flags.depth ?? usual.depth };
}
