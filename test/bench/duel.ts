import * as v from 'valibot';
import { MATCH_MODE } from '../../src/catalogue/catalogue.ts';
import { makeSetup } from '../../src/catalogue/variant.ts';
import { rulesOf } from '../../src/engine/rule-set.ts';
import { GAME_NAMES } from '../../src/engine/setup.ts';
import { TICKS_PER_SECOND } from '../../src/engine/time.ts';
import { defineBench, progress, rounded, usualFlags, wholeNumber } from './bench.ts';
import { budgetOf, searchFlags } from './search-flags.ts';
import { OurBot } from './duel/our-bot.ts';
import { OutsideBot } from './duel/outside-bot.ts';
import { playRound } from './duel/round.ts';

function verdictOf(winner: number | null, ourSeat: number, theirUnrouted: number) {
  if (winner !== ourSeat) return winner === null ? 'drawn' : 'lost';
  // One piece that is dropped where its bot did not mean it can lose a round.
  return theirUnrouted > 0 ? 'doubtful' : 'won';
}

export const bench = defineBench(
  {
    ...usualFlags(20),
    ...searchFlags(6),
    game: v.picklist(GAME_NAMES, GAME_NAMES.join(' or ')),
    bot: v.string('the command that starts the other bot'),
    patience: wholeNumber(30),
    ponder: wholeNumber(0, 0),
  },
  async ({ seed, games, game, bot, patience, ponder, ...search }) => {
    const setupOf = (each: number) =>
      makeSetup({ game, mode: MATCH_MODE, rival: { game, level: 1 } }, { seed: each >>> 0 });
    const ours = new OurBot(budgetOf(game, search));
    const theirs = new OutsideBot(bot, 1000 * patience, ponder);
    // It has a process group of its own, so Ctrl-C would not reach it.
    process.once('exit', () => theirs.kill()).once('SIGINT', () => process.exit(130));
    try {
      const rival = await theirs.greet(rulesOf(setupOf(seed).seats[0]));
      const totals = { won: 0, lost: 0, drawn: 0, doubtful: 0 };
      const sides = [0, 1].map(() => ({ moves: 0, unrouted: 0, laterChoices: 0 }));
      for (let round = 0; round < games; round++) {
        const seat = (seed + round) % 2;
        const { winner, ticks, seats } = await playRound(
          setupOf(seed + round),
          seat === 0 ? [ours, theirs] : [theirs, ours],
        );
        const verdict = verdictOf(winner, seat, seats[(seat + 1) % 2].unrouted);
        totals[verdict]++;
        sides.forEach((side, i) => {
          side.moves += seats[(seat + i) % 2].moves;
          side.unrouted += seats[(seat + i) % 2].unrouted;
          side.laterChoices += seats[(seat + i) % 2].laterChoices;
        });
        progress(
          `Round ${round + 1} of ${games}: ${verdict} in ${Math.round(ticks / TICKS_PER_SECOND)} s`,
        );
      }
      const [own, other] = [ours.cpuMs, await theirs.quit()].map((ms, i) => ms / sides[i].moves);
      return {
        ...{ seed, game, rival, ponder, rounds: games, ...totals },
        winShare: rounded(totals.won / games, 3),
        ours: { ...sides[0], cpuMsPerMove: rounded(own) },
        theirs: { ...sides[1], cpuMsPerMove: rounded(other) },
        cpuShare: rounded(own / other, 3),
      };
    } finally {
      theirs.kill();
    }
  },
);
