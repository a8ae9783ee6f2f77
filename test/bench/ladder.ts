import * as v from 'valibot';
import { BOT_LEVELS, type Rival } from '../../src/catalogue/variant.ts';
import { ticksOf } from '../../src/engine/game.ts';
import { GAME_NAMES } from '../../src/engine/setup.ts';
import { TICKS_PER_SECOND } from '../../src/engine/time.ts';
import { defineBench, progress, rounded, usualFlags, wholeNumber } from './bench.ts';
import { NEWCOMER, playMatch } from './matches.ts';

/** Master's searches are long, so it plays only when it is asked for. */
const PARTS = [...GAME_NAMES, 'cross', 'newcomer', 'master'] as const;

function playRound(bots: [Rival, Rival], seed: number) {
  const game = playMatch(bots, { seed }, ({ match }) => match?.endTick !== null);
  return { wins: game.match?.wins[0] ?? 0, ticks: ticksOf(game) };
}

/** The first bot's wins. A drawn round counts against it. */
function playRounds(bots: [Rival, Rival], firstSeed: number, rounds: number): number {
  const results = Array.from({ length: rounds }, (_, i) => playRound(bots, (firstSeed + i) >>> 0));
  const total = (figure: 'wins' | 'ticks') => results.reduce((sum, each) => sum + each[figure], 0);
  const names = bots.map(({ game, level }) => `${game} ${level}`).join(' against ');
  const seconds = Math.round(total('ticks') / rounds / TICKS_PER_SECOND);
  progress(`${names}: ${total('wins')} of ${rounds}, in ${seconds} s a round`);
  return total('wins');
}

export const bench = defineBench(
  {
    ...usualFlags(20),
    level: wholeNumber(3, 1, BOT_LEVELS.length),
    only: v.optional(v.picklist(PARTS, `one of ${PARTS.join(', ')}`)),
  },
  ({ seed, games, only, level: crossLevel }) => {
    const ladders = GAME_NAMES.filter((game) => (only ?? game) === game).map((game) => {
      const wins = [2, 3, 4, 5].map((level) =>
        playRounds(
          [
            { game, level },
            { game, level: level - 1 },
          ],
          seed,
          games,
        ),
      );
      const share = wins.reduce((sum, each) => sum + each) / (wins.length * games);
      return [game, { winsOfLevels2To5: wins, share: rounded(share, 3) }];
    });
    const crossBots: [Rival, Rival] = [
      { game: 'lines', level: crossLevel },
      { game: 'chains', level: crossLevel },
    ];
    const cross = (only ?? 'cross') === 'cross' && {
      cross: {
        rounds: 2 * games,
        linesShare: rounded(playRounds(crossBots, seed, 2 * games) / (2 * games), 3),
      },
    };
    const winsInEachGame = (level: number, against: number) =>
      Object.fromEntries(
        GAME_NAMES.map((game) => [
          game,
          playRounds(
            [
              { game, level },
              { game, level: against },
            ],
            seed,
            games,
          ),
        ]),
      );
    return {
      seed,
      roundsARung: games,
      ...Object.fromEntries(ladders),
      ...cross,
      ...((only ?? 'newcomer') === 'newcomer' && { newcomerWins: winsInEachGame(NEWCOMER, 1) }),
      ...(only === 'master' && { masterWins: winsInEachGame(6, 5) }),
    };
  },
);
