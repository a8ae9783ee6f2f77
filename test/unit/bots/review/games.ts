import { canAct, startGame } from '../../../../src/engine/game.ts';
import { Recording } from '../../../../src/engine/history/recording.ts';
import type { Setup } from '../../../../src/engine/setup.ts';
import type { Budget, Choice, Situation } from '../../../../src/bots/bot.ts';
import { FIND_PATH } from '../../../../src/bots/paths.ts';
import { situationOf } from '../../../../src/bots/situation.ts';
import { think } from '../../../../src/bots/think.ts';

type Choose = (choices: Choice[], number: number, situation: Situation) => Choice;

/** A game by the bot, in which `choose` may overrule it. */
export function botGame(
  setup: Setup,
  pieces: number,
  budget: Budget,
  choose: Choose = ([best]) => best,
): Recording {
  const recording = new Recording(startGame(setup));
  const { game } = recording;
  while (!game.outcome && game.players[0].pieces < pieces) {
    const [player] = game.players;
    const situation = situationOf(game);
    const { placement } = choose(think(situation, budget), player.pieces + 1, situation);
    for (const action of FIND_PATH[setup.game](player, placement) ?? (['drop'] as const))
      recording.act(0, action);
    while (!game.outcome && !canAct(game, 0)) recording.tick();
  }
  return recording;
}

/** As `review` takes it. */
export const packed = ({ replay }: Recording) => ({ ...replay, log: replay.log.bytes() });
