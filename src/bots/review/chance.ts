// Who is ahead in a round: the chance of each seat to win it, between players of equal strength.
import type { Game } from '../../engine/game.ts';
import type { GameName } from '../../engine/setup.ts';
import { sumOf } from '../../engine/table.ts';
import { prospectsIn, type Prospects } from './prospects.ts';

/** Past these, more makes no difference. */
const MOST_MESS = 40;
const MOST_OVERFLOW = 12;
const MOST_FILLS = 3;
/** With more rows than this to spare, height makes no difference. */
const LITTLE_ROOM = 10;

function linesFactors({ room, waiting, ready, mess }: Prospects) {
  const spare = Math.max(room - waiting, -MOST_OVERFLOW);
  return {
    shortage: Math.max(LITTLE_ROOM - spare, 0) ** 2,
    ready,
    mess: Math.min(mess, MOST_MESS),
  };
}

function chainsFactors({ room, waiting, ready, readyLinks, mess }: Prospects) {
  const fills = (amount: number) => Math.min(Math.max(amount, 0) / Math.max(room, 1), MOST_FILLS);
  return {
    // Against Lines, what it is worth to play Chains at all.
    base: 1,
    readyLinks,
    mess,
    // How many times what waits would fill the well, and how much of that no ready chain cancels.
    threat: fills(waiting),
    unanswered: fills(waiting - ready),
  };
}

export const factorsOf = (game: GameName, prospects: Prospects): Record<string, number> =>
  (game === 'lines' ? linesFactors : chainsFactors)(prospects);

/** What each factor adds to the logarithm of a seat's odds. `npm run bench -- chance` tests them. */
const WEIGHTS: Record<GameName, Record<string, number>> = {
  lines: { shortage: -0.013, ready: 0.055, mess: -0.01 },
  chains: { base: 0.3, readyLinks: 0.19, mess: -0.065, threat: -0.8, unanswered: -0.25 },
};

/** From 0 to 1. */
export function chanceOf(game: Game, seat: number, all = prospectsIn(game)): number {
  const odds = all.map((prospects, each) => {
    const { game: name } = game.players[each];
    const factors = Object.entries(factorsOf(name, prospects));
    const weighed = sumOf(factors.map(([factor, size]) => WEIGHTS[name][factor] * size));
    return prospects.isOut ? 0 : Math.exp(weighed);
  });
  return odds[seat] / sumOf(odds) || 0;
}
