import type { Think } from './bot.ts';
import { thinkChains } from './chains/think.ts';
import { thinkLines } from './lines/think.ts';

export const think: Think = (situation, budget) => {
  const { rules } = situation;
  return rules.game === 'lines'
    ? thinkLines({ ...situation, rules }, budget)
    : thinkChains({ ...situation, rules }, budget);
};
