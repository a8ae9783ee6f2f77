import * as v from 'valibot';
import { RULES_VERSION, type Game } from '../../engine/game.ts';
import { WIDTH } from '../../engine/lines/player.ts';
import {
  READY_TICKS,
  RESULT_TICKS,
  ROUNDS_TO_WIN,
  seatsOf,
  type Match,
} from '../../engine/match/match.ts';
import { OUTCOMES } from '../../engine/well.ts';
import { counts, PLAYER_FORMATS, RandomSchema } from './players.ts';
import { checkLimit, FormatError } from '../problem.ts';
import { CountSchema, damaged, MAX_TICKS, whole, type Schema } from './schema.ts';
import { SetupSchema } from './setup.ts';

/** Thrown rather than listed as an issue, since what follows may be beyond this release too. */
export const RulesSchema = v.pipe(
  whole(1, Number.MAX_SAFE_INTEGER),
  v.transform((rules) => {
    if (rules > RULES_VERSION) throw new FormatError({ code: 'newerVersion' });
    return rules;
  }),
);

export const TicksSchema = v.pipe(
  CountSchema,
  v.transform((ticks) => {
    checkLimit('ticks', ticks, MAX_TICKS);
    return ticks;
  }),
);

/** Each player is read as the game that it names; the seats are checked afterwards. */
const PlayerSchema = v.lazy((input) => {
  const { game } = Object(input) as { game?: unknown };
  const named = Object.entries(PLAYER_FORMATS).find(([name]) => name === game);
  return named?.[1].schema ?? v.never();
});

const GarbageSchema = v.object({
  incoming: v.array(
    v.object({
      amount: CountSchema,
      readyAt: v.nullable(CountSchema),
      hole: v.nullable(whole(0, WIDTH - 1)),
    }),
  ),
  ...counts('outgoing', 'charge', 'dropPoints'),
  ...v.entriesFromList(['isChaining', 'hasAllClear', 'isExposed'], v.boolean()),
  dropping: v.array(CountSchema),
  random: RandomSchema,
});

const MatchSchema: Schema<Match> = v.object({
  ...counts('round', 'clock'),
  wins: v.pipe(v.array(whole(0, ROUNDS_TO_WIN)), v.length(2)),
  interval: whole(0, RESULT_TICKS + READY_TICKS),
  sides: v.pipe(v.array(GarbageSchema), v.length(2)),
});

function checkSeats(game: Game): Game {
  const { players, match, outcome } = game;
  const seats = seatsOf(game.setup);
  if (players.length !== seats.length) throw damaged('game.players');
  seats.forEach((setup, seat) => {
    const player = players[seat];
    if (player.game !== setup.game || !PLAYER_FORMATS[setup.game].isSound(player, setup)) {
      throw damaged(`game.players.${seat}`);
    }
  });
  if (Boolean(match) !== Boolean(game.setup.rival)) throw damaged('game.match');
  const isSound = match
    ? match.wins.includes(ROUNDS_TO_WIN) === (outcome !== null)
    : outcome === players[0].outcome;
  if (!isSound) throw damaged('game.outcome');
  return game;
}

export const GameSchema: Schema<Game> = v.pipe(
  v.object({
    rules: RulesSchema,
    setup: SetupSchema,
    tick: TicksSchema,
    players: v.array(PlayerSchema),
    match: v.optional(MatchSchema),
    outcome: v.nullable(v.picklist(OUTCOMES)),
  } satisfies Record<keyof Game, unknown>),
  v.transform(checkSeats),
);
