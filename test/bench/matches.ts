// Matches between scripts and bots, played without a clock.
import { think } from '../../src/bots/think.ts';
import { possibleSpeed, speedOf } from '../../src/catalogue/bot-speed.ts';
import { MATCH_MODE } from '../../src/catalogue/catalogue.ts';
import { makeSetup, type Rival } from '../../src/catalogue/variant.ts';
import type { Action } from '../../src/engine/action.ts';
import { canAct, isOver, startGame, type Game } from '../../src/engine/game.ts';
import { Recording } from '../../src/engine/history/recording.ts';
import { draw, makeRandom } from '../../src/engine/random.ts';
import type { GameName } from '../../src/engine/setup.ts';
import { botFor } from '../../src/runtime/bot-pace.ts';
import { BotSource } from '../../src/runtime/bot-source.ts';
import { greedyMove } from '../support/play.ts';

/** As a level: a stand-in for a first-time player. It can take only the first seat. */
export const NEWCOMER = 0;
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

/** Answers are there at once, and wait for the bot's own thinking time, so results repeat. */
function playerFor(rival: Rival) {
  if (rival.level === NEWCOMER) return newcomer();
  return new BotSource(botFor(rival), (situation, budget, answer) =>
    answer(think(situation, budget)),
  );
}

/** Plays a match of `to` won rounds, until it is over or `isFarEnough` says so. */
export function recordMatch(
  bots: [Rival, Rival],
  { seed, to }: { seed: number; to?: number },
  isFarEnough: (game: Game) => boolean = isOver,
): Recording {
  const variant = { game: bots[0].game, mode: MATCH_MODE, options: { to }, rival: bots[1] };
  const recording = new Recording(startGame(makeSetup(variant, { seed })));
  const players = bots.map(playerFor);
  while (!isFarEnough(recording.game)) {
    players.forEach((player, seat) => {
      const action = player.next(recording.game, seat);
      if (action) recording.act(seat, action);
    });
    recording.tick();
  }
  return recording;
}

export const playMatch = (...match: Parameters<typeof recordMatch>): Game =>
  recordMatch(...match).game;

/** In per cent of the level's usual speed. Bots that are alike in all would only ever draw. */
const SPEED_SPREAD = 20;
const LONGEST_ROUND = 400;

/** One round between bots of a level, each at a speed of its own. */
export function evenRound(games: GameName[], level: number, seed: number): Recording {
  const random = makeRandom(seed);
  const [first, second] = games.map((game) => {
    const share = (100 - draw(random, SPEED_SPREAD)) / 100;
    return { game, level, pps: possibleSpeed(game, share * speedOf({ game, level })) };
  });
  return recordMatch(
    [first, second],
    { seed, to: 1 },
    ({ match, players }) => match?.endTick !== null || players[0].pieces >= LONGEST_ROUND,
  );
}
