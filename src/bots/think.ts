import type { GameName } from '../engine/setup.ts';
import type { Think } from './bot.ts';
import { thinkChains } from './chains/think.ts';
import { thinkLines } from './lines/think.ts';

const BOTS: Record<GameName, Think> = { lines: thinkLines, chains: thinkChains };

export const think: Think = (situation, budget) => BOTS[situation.game](situation, budget);
