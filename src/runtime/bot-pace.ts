import type { Budget } from '../bots/bot.ts';
import { LEVELS } from '../bots/levels.ts';
import type { Rival } from '../catalogue/variant.ts';
import type { GameName } from '../engine/setup.ts';

/** How fast a bot moves. */
export interface Pace {
  /** From a piece's appearance to the first action, and from each action to the next. */
  thinkTicks: number;
  actionTicks: number;
  /** It keeps to its pace even if the piece then locks in the wrong place, as a beginner's does. */
  neverHurries?: boolean;
}

/** How far a bot looks, and how fast it moves. */
export interface Bot extends Pace {
  budget: Budget;
}

const pace = (thinkTicks: number, actionTicks: number): Pace => ({ thinkTicks, actionTicks });

/** By level. */
const USUAL_PACES: Record<GameName, Pace[]> = {
  lines: [
    { ...pace(240, 40), neverHurries: true },
    pace(95, 18),
    pace(38, 9),
    pace(22, 6),
    pace(11, 4),
    pace(10, 3),
  ],
  chains: [
    { ...pace(160, 32), neverHurries: true },
    pace(80, 20),
    pace(34, 10),
    pace(20, 6),
    pace(10, 3),
    pace(6, 2),
  ],
};

export const botFor = ({ game, level }: Rival): Bot => ({
  budget: LEVELS[game][level - 1].budget,
  ...USUAL_PACES[game][level - 1],
});
