import type { GameName } from '../engine/setup.ts';
import type { Budget } from './bot.ts';

interface Level {
  budget: Budget;
}

const level = (fields: number, depth: number): Level => ({ budget: { fields, depth } });
const simple = (fields: number, depth: number): Level => ({
  budget: { fields, depth, isSimple: true },
});

/** How far each bot looks. A weak one is shallower, never random. Its pace is in `runtime/`. */
export const LEVELS: Record<GameName, Level[]> = {
  lines: [
    simple(60, 1),
    simple(300, 2),
    simple(1200, 3),
    level(4000, 5),
    level(12_000, 6),
    level(40_000, 6),
  ],
  chains: [
    simple(22, 1),
    simple(300, 2),
    simple(2000, 3),
    level(4000, 6),
    level(5000, 7),
    level(47_000, 16),
  ],
};

/** Small enough to answer within a second on a phone. */
export const HINT_BUDGETS: Record<GameName, Budget> = {
  lines: { fields: 12_000, depth: 6 },
  chains: { fields: 12_000, depth: 16 },
};
