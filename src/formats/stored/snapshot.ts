import * as v from 'valibot';
import type { Game } from '../../engine/game.ts';
import type { Garbage } from '../../engine/match/garbage.ts';
import type { Match } from '../../engine/match/match.ts';
import { MAX_LEAD_TICKS, READY_TICKS, RESULT_TICKS } from '../../engine/match/rounds.ts';
import type { Player } from '../../engine/well.ts';
import { damaged } from '../problem.ts';
import { GarbageSchema, holesFit } from './garbage.ts';
import { isSoundPlayer, PlayerSchema } from './players.ts';
import { bySeat, counts, CountSchema, exactly, type Schema } from './schema.ts';
import { SetupSchema } from './setup.ts';

const MatchSchema = exactly<Match>({
  ...counts('round', 'startTick'),
  wins: bySeat(CountSchema),
  endTick: v.nullable(CountSchema),
  topOuts: bySeat(v.nullable(CountSchema)),
  garbage: bySeat(GarbageSchema),
  scores: v.optional(bySeat(v.array(v.strictObject(counts('tick', 'score'))))),
});

function isSoundGarbage({ players }: Game, garbage: Garbage, seat: number): boolean {
  const { target, exchanges, inFlight } = garbage;
  const isRival = (other: number) => other !== seat && other < players.length;
  return (
    exchanges.length === players.length &&
    [target, ...inFlight.map(({ from }) => from)].every(isRival) &&
    holesFit(garbage, players[seat])
  );
}

/** A player has garbage of their own just where the setup has pressure, and no rival to exchange it with. */
function suitsPressure({ setup }: Game, player: Player): boolean {
  const { garbage } = player;
  if (!garbage || !setup.pressure) return !garbage && !setup.pressure;
  const { target, exchanges, inFlight } = garbage;
  return (
    target === 0 && exchanges.length === 1 && inFlight.length === 0 && holesFit(garbage, player)
  );
}

/** Whether every seat can play on from here, and the match can end. */
function isSoundMatch(game: Game): boolean {
  const { players, match } = game;
  const { end } = game.setup;
  if (!match || end.kind !== 'rounds') return !match && end.kind !== 'rounds';
  const { wins, startTick, endTick, topOuts } = match;
  const ticks = players.map(({ tick }) => tick);
  const behind = Math.min(...ticks);
  const ahead = Math.max(...ticks);
  return (
    [wins, topOuts, match.garbage, match.scores ?? wins].every(
      ({ length }) => length === players.length,
    ) &&
    wins.every((count) => count <= end.wins) &&
    match.garbage.every((garbage, seat) => isSoundGarbage(game, garbage, seat)) &&
    ahead - behind <= MAX_LEAD_TICKS &&
    startTick - behind <= READY_TICKS &&
    (endTick === null
      ? topOuts.filter((tick) => tick === null || tick > behind).length > (end.byScore ? 0 : 1)
      : endTick <= behind && behind < endTick + RESULT_TICKS)
  );
}

function checkSeats(game: Game): Game {
  const { seats, end } = game.setup;
  if (game.players.length !== seats.length) throw damaged('game.players');
  game.players.forEach((player, seat) => {
    if (!isSoundPlayer(player, seats[seat], end) || !suitsPressure(game, player))
      throw damaged(`game.players.${seat}`);
  });
  if (!isSoundMatch(game)) throw damaged('game.match');
  return game;
}

export const GameSchema: Schema<Game> = v.pipe(
  exactly<Game>({
    setup: SetupSchema,
    players: v.array(PlayerSchema),
    match: v.optional(MatchSchema),
  }),
  v.transform(checkSeats),
);
