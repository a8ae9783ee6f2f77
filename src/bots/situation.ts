import { pointsInHand, targetAt } from '../engine/chains/attack.ts';
import { viewOf, type Game } from '../engine/game.ts';
import type { LinesPlayer } from '../engine/lines/player.ts';
import { totalOf } from '../engine/match/garbage.ts';
import { rivalOf } from '../engine/match/match.ts';
import { boardOf } from '../engine/position.ts';
import { matchContextOf, rulesAt, tickWell } from '../engine/seat.ts';
import type { MatchView, Situation } from './bot.ts';

/** How a chain under way will end. Anyone who can read the board knows as much. */
function restOfChain(game: Game, seat: number): { amount: number; ticks: number } {
  if (!game.match?.garbage[seat].isChaining) return { amount: 0, ticks: 0 };
  const future = structuredClone(game);
  const garbage = future.match?.garbage[seat];
  let ticks = 0;
  for (; garbage?.isChaining && !future.players[seat].outcome; ticks++) tickWell(future, seat);
  return { amount: garbage?.outgoing ?? 0, ticks };
}

function matchViewOf(game: Game, seat: number, ticksPerPiece: number): MatchView | null {
  const match = matchContextOf(game, seat);
  if (!game.match || !match) return null;
  const rival = rivalOf(seat);
  const rules = rulesAt(game, seat);
  const { incoming } = match.garbage;
  const coming = restOfChain(game, rival);
  const waits = incoming.map(({ readyAt }) =>
    readyAt === null ? coming.ticks : readyAt - match.clock,
  );
  return {
    incoming: totalOf(incoming) + coming.amount,
    ticksUntilIncoming: Math.max(0, coming.ticks || (waits.at(0) ?? 0)),
    target: rules.game === 'chains' ? targetAt(match.clock, rules.attack) : 0,
    points: rules.game === 'chains' ? pointsInHand(match, rules.attack) : 0,
    ticksPerPiece,
    rival: {
      rules: rulesAt(game, rival),
      field: game.players[rival].field,
      incoming: totalOf(game.match.garbage[rival].incoming),
    },
  };
}

/** What the player in `seat` can see. The generators and the rest of the queue stay behind. */
export function situationOf(game: Game, seat: number, ticksPerPiece = 60): Situation {
  const view = viewOf(game, seat);
  const { streak = 0, difficultClears = 0 } = game.players[seat] as Partial<LinesPlayer>;
  return {
    rules: rulesAt(game, seat),
    field: view.field,
    pieces: boardOf(game, seat).queue,
    hold: view.hold?.piece ?? null,
    canHold: view.hold?.spent === false,
    streak,
    difficultClears,
    match: matchViewOf(game, seat, ticksPerPiece),
  };
}
