import { boardOf, type Game } from '../../../engine/game.ts';
import { plainPlacement, type Placement } from '../../bot.ts';
import { readyChain } from '../../ready-chain.ts';
import { Hand, placesFor } from './hand.ts';
import { cheapestFirst, clutterOf, dropsOf, type Drop } from './simple-play.ts';
import type { Rival } from './task.ts';

const PACE = { first: 100, think: 130, press: 5 };
/** More than any clutter. */
const DECISIVE = 1000;

/** It tidies, starts no attack, and keeps its trigger open. When attacked, it answers with all that it has. */
function quietMoves(game: Game, seat: number): Placement[] {
  const { field, game: name } = game.players[seat];
  const isAttacked = Boolean(game.match?.garbage[seat].incoming.length);
  const trigger = name === 'chains' ? readyChain(field).trigger.at(0) : undefined;
  const mostSize = name === 'lines' ? 1 : 0;
  const costOf = ({ blocks, field: after, size }: Drop) => {
    const urge = isAttacked ? -size : Number(size > mostSize);
    const covers = size === 0 && blocks.some(({ x }) => x === trigger?.x);
    return DECISIVE * (urge + Number(covers)) + clutterOf(name, after);
  };
  const drops = dropsOf(name, field, boardOf(game, seat).queue[0]);
  return cheapestFirst(drops, costOf).map(({ blocks }) => plainPlacement(blocks));
}

/** Plays the rival of an exercise. */
export const rivalHand = ({ attack }: Rival): Hand =>
  new Hand(
    (game, seat) =>
      attack && game.players[seat].pieces === 0
        ? placesFor(attack.move, game, seat)
        : quietMoves(game, seat),
    { ...PACE, first: attack?.tick ?? PACE.first },
  );
