import { boardOf } from '../engine/board.ts';
import { pointsInHand, targetAt } from '../engine/chains/attack.ts';
import { USUAL_COLOURS } from '../engine/chains/modes.ts';
import { totalOf } from '../engine/match/garbage.ts';
import { matchContextOf, tickSeat, viewOf, type Game } from '../engine/game.ts';
import type { LinesPlayer } from '../engine/lines/player.ts';
import type { MatchView, Situation } from './bot.ts';

/** How a chain under way will end. Anyone who can read the board knows as much. */
function restOfChain(game: Game, seat: number): { amount: number; ticks: number } {
  if (!game.match?.sides[seat].isChaining) return { amount: 0, ticks: 0 };
  const future = structuredClone(game);
  const side = future.match?.sides[seat];
  let ticks = 0;
  for (; side?.isChaining; ticks++) tickSeat(future, seat);
  return { amount: side?.outgoing ?? 0, ticks };
}

function matchViewOf(game: Game, seat: number, ticksPerPiece: number): MatchView | null {
  const other = 1 - seat;
  const [front, rivalFront] = [matchContextOf(game, seat), matchContextOf(game, other)];
  if (!front || !rivalFront) return null;
  const { incoming } = front.side;
  const coming = restOfChain(game, other);
  const waits = incoming.map(({ readyAt }) =>
    readyAt === null ? coming.ticks : readyAt - front.clock,
  );
  const rival = game.players[other];
  return {
    incoming: totalOf(incoming) + coming.amount,
    ticksUntilIncoming: Math.max(0, coming.ticks || (waits.at(0) ?? 0)),
    target: targetAt(front.clock),
    points: pointsInHand(front),
    ticksPerPiece,
    rival: {
      game: rival.game,
      field: rival.field,
      incoming: totalOf(rivalFront.side.incoming),
    },
  };
}

/** What the player in `seat` can see. The generators and the rest of the queue stay behind. */
export function situationOf(game: Game, seat = 0, ticksPerPiece = 60): Situation {
  const player = game.players[seat];
  const view = viewOf(game, seat);
  const { streak = 0, lastClearWasDifficult = false } = player as Partial<LinesPlayer>;
  return {
    game: player.game,
    field: view.field,
    pieces: boardOf(game, seat).queue,
    hold: view.hold?.piece ?? null,
    canHold: view.hold?.spent === false,
    streak,
    backToBack: lastClearWasDifficult,
    colours: game.setup.options.colours ?? USUAL_COLOURS,
    match: matchViewOf(game, seat, ticksPerPiece),
  };
}
