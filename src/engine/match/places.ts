import { remainingOf, type Game } from '../game.ts';
import { isScoreMatch } from '../setup.ts';

/** How well a seat stands, by figures of falling importance. More is better. */
function meritOf(game: Game, seat: number): number[] {
  const { match, players, setup } = game;
  const { score, tick, outcome } = players[seat];
  if (match)
    return [match.wins[seat], isScoreMatch(setup.end) ? score : (match.topOuts[seat] ?? Infinity)];
  const remaining = remainingOf(game, seat);
  if (remaining === undefined) return [score];
  return [-remaining, outcome === 'finished' ? -tick : -Infinity];
}

function isBetter(merit: number[], other: number[]): boolean {
  const at = merit.findIndex((figure, index) => figure !== other[index]);
  return at >= 0 && merit[at] > other[at];
}

/** From 1, for figures of which more is better. Those who are level share a place. */
export const placesBy = (merits: number[][]): number[] =>
  merits.map((merit) => 1 + merits.filter((other) => isBetter(other, merit)).length);

/** By seat, as things stand. */
export const placesOf = (game: Game): number[] =>
  placesBy(game.players.map((_, seat) => meritOf(game, seat)));
