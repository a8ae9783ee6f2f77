import { PERSON, type Entrant } from '../../src/catalogue/variant.ts';
import type { Game } from '../../src/engine/game.ts';
import { placesBy, placesOf } from '../../src/engine/match/places.ts';
import type { SeatState } from '../../src/formats/online/news.ts';
import { botFor } from '../../src/runtime/bot-pace.ts';
import { BotSource } from '../../src/runtime/bot-source.ts';
import type { Ask } from '../../src/runtime/bot-thinker.ts';

const TWIN_PACES = 8;

/** What the referee knows of a seat, besides its log. */
export interface Seat extends SeatState {
  /** In a duel, how long it has kept the other waiting in all. */
  absentMs: number;
  /** With three or more, how long its well has stood in this round. */
  stoodTicks: number;
}

export const makeSeat = ({ level }: Entrant): Seat => ({
  turn: level === PERSON ? 0 : 1,
  presence: 'here',
  isGone: false,
  absentMs: 0,
  stoodTicks: 0,
});

/** By seat. Null for a person's. */
export const botsFor = (entrants: Entrant[], ask: Ask): (BotSource | null)[] =>
  entrants.map(({ game, level }, seat) => {
    if (level === PERSON) return null;
    const bot = botFor({ game, level });
    // Two alike would play the same pieces in step and draw every round, so each is a little slower.
    const twins = entrants
      .slice(0, seat)
      .filter((each) => each.game === game && each.level === level);
    const thinkTicks = bot.thinkTicks + (twins.length % TWIN_PACES);
    // Thinking ahead copies the whole game, which a room of 32 cannot afford.
    return new BotSource({ ...bot, thinkTicks, thinksAhead: false }, ask);
  });

/** Whether the seat's place is settled, whatever its player does now. */
export function isDone({ match, players, setup: { end } }: Game, seat: number): boolean {
  if (!match) return players[seat].outcome !== null;
  // By score, a seat that has topped out may still win.
  const isLastRound = end.kind === 'rounds' && end.wins === 1 && !end.byScore;
  // In a duel the other seat may yet turn out to have topped out first.
  return players.length > 2 && isLastRound && match.topOuts[seat] !== null;
}

/** For a match that cannot be played out. Whoever could have gone on comes before the rest. */
export function placesAtStop(game: Game, contenders: number[]): number[] {
  return placesBy(placesOf(game).map((place, seat) => [Number(contenders.includes(seat)), -place]));
}

/** In a race, what was scored counts only for those who stayed to the end. */
export function placesAtEnd(game: Game, seats: Seat[]): number[] {
  const stayers = seats.flatMap(({ exit }, seat) => (exit ? [] : seat));
  return game.match ? placesOf(game) : placesAtStop(game, stayers);
}

/** The host may stop a race, or a match in whose round these people are all out, so that only bots play. */
export const mayBeStopped = ({ match }: Game, people: number[]): boolean =>
  !match || (match.wins.length > 2 && people.every((seat) => match.topOuts[seat] !== null));
