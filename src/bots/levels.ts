import type { GameName } from '../engine/setup.ts';
import type { Budget } from './bot.ts';

/** How far a bot looks and how fast it moves. A weak one is slower and shallower, never random. */
export interface Level {
  budget: Budget;
  /** From a piece's appearance to the first action, and from each action to the next. */
  thinkTicks: number;
  actionTicks: number;
  /** It keeps to its pace even if the piece then locks in the wrong place, as a beginner's does. */
  neverHurries?: boolean;
}

const level = (fields: number, depth: number, thinkTicks: number, actionTicks: number): Level => ({
  budget: { fields, depth },
  thinkTicks,
  actionTicks,
});

export const LEVELS: Record<GameName, Level[]> = {
  lines: [
    { ...level(60, 1, 240, 40), neverHurries: true },
    level(300, 2, 95, 18),
    level(1200, 3, 38, 9),
    level(4000, 5, 22, 6),
    level(12000, 6, 11, 4),
  ],
  chains: [
    { ...level(22, 1, 160, 32), neverHurries: true },
    level(300, 2, 80, 20),
    level(2000, 3, 34, 10),
    level(4000, 6, 20, 6),
    level(20000, 16, 10, 3),
  ],
};

/** Small enough to answer within a second on a phone. */
export const HINT_BUDGETS: Record<GameName, Budget> = {
  lines: { fields: 12_000, depth: 6 },
  chains: { fields: 12_000, depth: 16 },
};
