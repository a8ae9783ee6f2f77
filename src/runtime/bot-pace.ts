import type { Budget } from '../bots/bot.ts';
import { LEVELS } from '../bots/levels.ts';
import type { GameName } from '../engine/setup.ts';
import { TICKS_PER_SECOND } from '../engine/time.ts';

/** How fast a bot moves. */
export interface Pace {
  /** From a piece's appearance to the first action, and from each action to the next. */
  thinkTicks: number;
  actionTicks: number;
  /** It keeps to its pace even if the piece then locks in the wrong place, as a beginner's does. */
  neverHurries?: boolean;
  /** A set speed, from one drop to the next. The times above are then only the longest it takes. */
  ticksAPiece?: number;
}

/** How far a bot looks, and how fast it moves. */
export interface Bot extends Pace {
  budget: Budget;
  /** It starts to search while its last piece is still landing or popping. */
  thinksAhead?: boolean;
}

const pace = (thinkTicks: number, actionTicks: number): Pace => ({ thinkTicks, actionTicks });

/** By level. The speeds that these come to are shown from `catalogue/bot-speed.ts`. */
const USUAL_PACES: Record<GameName, Pace[]> = {
  lines: [
    { ...pace(240, 40), neverHurries: true },
    pace(95, 18),
    pace(38, 9),
    pace(22, 6),
    pace(11, 4),
    pace(12, 2),
  ],
  chains: [
    { ...pace(160, 32), neverHurries: true },
    pace(80, 20),
    pace(34, 10),
    pace(20, 6),
    pace(10, 3),
    pace(3, 1),
  ],
};

const ACTIONS_A_PIECE = 4;

/** Roughly what a bot takes to place a piece. */
export const ticksAPieceAt = ({ ticksAPiece, thinkTicks, actionTicks }: Pace): number =>
  ticksAPiece ?? thinkTicks + ACTIONS_A_PIECE * actionTicks;

const MASTER = 6;

/** A slow bot steers early and then waits to drop, so that gravity does not spoil its move. */
const SLOWEST = pace(30, 10);
const THINKING_SHARE = 0.4;

function paceAt(pps: number, usual: Pace): Pace {
  const ticksAPiece = TICKS_PER_SECOND / pps;
  if (usual.neverHurries) {
    // Being caught out by gravity is part of a beginner's weakness, so it steers late at any speed.
    const scaled = (ticks: number) => Math.ceil((ticks * ticksAPiece) / ticksAPieceAt(usual));
    return { ...usual, ...pace(scaled(usual.thinkTicks), scaled(usual.actionTicks)), ticksAPiece };
  }
  const thinkTicks = Math.min(SLOWEST.thinkTicks, Math.round(THINKING_SHARE * ticksAPiece));
  return { ...SLOWEST, thinkTicks, ticksAPiece };
}

/** The bot of a level, at `pps` pieces a second or else at the level's usual pace. */
export function botFor({ game, level, pps }: { game: GameName; level: number; pps?: number }): Bot {
  const usual = USUAL_PACES[game][level - 1];
  return {
    ...(pps === undefined ? usual : paceAt(pps, usual)),
    budget: LEVELS[game][level - 1].budget,
    thinksAhead: level === MASTER,
  };
}
