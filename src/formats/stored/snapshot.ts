import * as v from 'valibot';
import type { Game } from '../../engine/game.ts';
import { widthOf } from '../../engine/field.ts';
import type { Attack, Exchange, Garbage, Incoming } from '../../engine/match/garbage.ts';
import type { Match } from '../../engine/match/match.ts';
import { MAX_LEAD_TICKS, READY_TICKS, RESULT_TICKS } from '../../engine/match/rounds.ts';
import { damaged } from '../problem.ts';
import { isSoundPlayer, PlayerSchema, RandomSchema } from './players.ts';
import { bySeat, counts, CountSchema, exactly, type Schema } from './schema.ts';
import { SetupSchema } from './setup.ts';

const GarbageSchema = exactly<Garbage>({
  inFlight: v.array(
    exactly<Attack>({ ...counts('from', 'tick', 'amount', 'seen'), isChaining: v.boolean() }),
  ),
  incoming: v.array(
    exactly<Incoming>({
      amount: CountSchema,
      readyAt: v.nullable(CountSchema),
      hole: v.nullable(CountSchema),
      from: v.optional(CountSchema),
    }),
  ),
  exchanges: bySeat(
    exactly<Exchange>({ ...counts('received', 'fraction'), sent: v.array(CountSchema) }),
  ),
  ...counts('target', 'outgoing', 'cancelled', 'pieces', 'charge', 'dropPoints'),
  ...v.entriesFromList(['isChaining', 'hasAllClear', 'isExposed'], v.boolean()),
  separate: v.array(CountSchema),
  dropping: v.array(CountSchema),
  random: RandomSchema,
});

const MatchSchema = exactly<Match>({
  ...counts('round', 'startTick'),
  wins: bySeat(CountSchema),
  endTick: v.nullable(CountSchema),
  topOuts: bySeat(v.nullable(CountSchema)),
  garbage: bySeat(GarbageSchema),
});

function isSoundGarbage({ players }: Game, garbage: Garbage, seat: number): boolean {
  const { target, exchanges, inFlight, incoming } = garbage;
  const isRival = (other: number) => other !== seat && other < players.length;
  return (
    exchanges.length === players.length &&
    [target, ...inFlight.map(({ from }) => from)].every(isRival) &&
    incoming.every(({ hole }) => (hole ?? 0) < widthOf(players[seat].field))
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
    [wins, topOuts, match.garbage].every(({ length }) => length === players.length) &&
    wins.every((count) => count <= end.wins) &&
    match.garbage.every((garbage, seat) => isSoundGarbage(game, garbage, seat)) &&
    ahead - behind <= MAX_LEAD_TICKS &&
    startTick - behind <= READY_TICKS &&
    (endTick === null
      ? topOuts.filter((tick) => tick === null || tick > behind).length > 1
      : endTick <= behind && behind < endTick + RESULT_TICKS)
  );
}

function checkSeats(game: Game): Game {
  const { seats, end } = game.setup;
  if (game.players.length !== seats.length) throw damaged('game.players');
  game.players.forEach((player, seat) => {
    if (!isSoundPlayer(player, seats[seat], end)) throw damaged(`game.players.${seat}`);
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
