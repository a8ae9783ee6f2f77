import type { Placement } from '../bots/bot.ts';
import { BotSource } from './bot-source.ts';
import type { Source } from './source.ts';

/** Slow enough to follow. Nothing is searched, so there is no budget. */
const SHOWING_PACE = { budget: { fields: 0, depth: 0 }, thinkTicks: 40, actionTicks: 14 };

/** Plays these moves one after another, and then does nothing. */
export function lineSource(moves: readonly Placement[]): Source {
  const left = [...moves];
  return new BotSource(SHOWING_PACE, (_situation, _budget, answer) =>
    answer(left.splice(0, 1).map((placement) => ({ placement, value: 0, now: {}, later: {} }))),
  );
}
