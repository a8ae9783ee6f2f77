import * as v from 'valibot';
import { think } from '../../src/bots/think.ts';
import { MATCH_MODE } from '../../src/catalogue/catalogue.ts';
import { makeSetup, type Rival } from '../../src/catalogue/variant.ts';
import type { Action } from '../../src/engine/action.ts';
import { canAct, startGame, ticksOf } from '../../src/engine/game.ts';
import { Recording } from '../../src/engine/history/recording.ts';
import { GAME_NAMES } from '../../src/engine/setup.ts';
import { TICKS_PER_SECOND } from '../../src/engine/time.ts';
import { botFor } from '../../src/runtime/bot-pace.ts';
import { BotSource } from '../../src/runtime/bot-source.ts';
import { greedyMove } from '../unit/play.ts';
import { defineBench, progress, rounded, usualFlags } from './bench.ts';

const PARTS = [...GAME_NAMES, 'cross', 'newcomer'] as const;
const CROSS_LEVEL = 3;

/** As a level: a stand-in for a first-time player. */
const NEWCOMER = 0;
const NEWCOMER_TICKS = 150;
const PIECES_A_SLIP = 8;

/** Takes 2.5 s a piece, looks no further than that piece, and slips a column now and then. */
function newcomer(): Pick<BotSource, 'next'> {
  let [waited, actions] = [0, [] as Action[]];
  return {
    next(game) {
      if (!canAct(game, 0)) [waited, actions] = [0, []];
      if (++waited >= NEWCOMER_TICKS) {
        [waited, actions] = [0, greedyMove(game)];
        if (game.players[0].pieces % PIECES_A_SLIP === 1) actions.splice(-1, 0, 'right');
      }
      return actions.shift() ?? null;
    },
  };
}

/** Answers are there at once, and wait for the level's own thinking time, so results repeat. */
function playerFor({ game, level }: Rival) {
  if (level === NEWCOMER) return newcomer();
  return new BotSource(botFor({ game, level }), (situation, budget, answer) =>
    answer(think(situation, budget)),
  );
}

function playRound(bots: [Rival, Rival], seed: number) {
  const setup = makeSetup({ game: bots[0].game, mode: MATCH_MODE, rival: bots[1] }, { seed });
  const recording = new Recording(startGame(setup));
  const { game } = recording;
  const players = bots.map(playerFor);
  while (game.match?.endTick === null) {
    players.forEach((player, seat) => {
      const action = player.next(game, seat);
      if (action) recording.act(seat, action);
    });
    recording.tick();
  }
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
  { ...usualFlags(20), only: v.optional(v.picklist(PARTS, `one of ${PARTS.join(', ')}`)) },
  ({ seed, games, only }) => {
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
      { game: 'lines', level: CROSS_LEVEL },
      { game: 'chains', level: CROSS_LEVEL },
    ];
    const cross = (only ?? 'cross') === 'cross' && {
      cross: {
        rounds: 2 * games,
        linesShare: rounded(playRounds(crossBots, seed, 2 * games) / (2 * games), 3),
      },
    };
    const newcomerWins = (only ?? 'newcomer') === 'newcomer' && {
      newcomerWins: Object.fromEntries(
        GAME_NAMES.map((game) => [
          game,
          playRounds(
            [
              { game, level: NEWCOMER },
              { game, level: 1 },
            ],
            seed,
            games,
          ),
        ]),
      ),
    };
    return { seed, roundsARung: games, ...Object.fromEntries(ladders), ...cross, ...newcomerWins };
  },
);
