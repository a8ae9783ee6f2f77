// The game of a take-over. It is kept for this tab alone, apart from all saves and records.
import * as v from 'valibot';
import { snapshotOf } from '../../bots/moves.ts';
import { isReviewable } from '../../bots/scope.ts';
import { entrantsOf, PERSON, type Variant } from '../../catalogue/variant.ts';
import type { Game } from '../../engine/game.ts';
import type { Setup } from '../../engine/setup.ts';
import { GameSchema } from '../../formats/stored/snapshot.ts';

/** Against a person, the bot that stands in is one of the middle levels. */
const USUAL_LEVEL = 3;
const KEY = 'ochimono-take-over';

export const canTakeOver = (setup: Setup): boolean =>
  setup.end.kind === 'rounds' &&
  setup.seats.length === 2 &&
  setup.seats.every((_, seat) => isReviewable(setup, seat));

/** That of the bot in the match, if there was one. */
export const usualLevel = (variant?: Variant): number =>
  (variant && entrantsOf(variant).find(({ level }) => level !== PERSON)?.level) ?? USUAL_LEVEL;

/** The rest of a duel's round, as a match of its own. The round keeps its number, which seeds its pieces. */
export function restOfRound(moment: Game): Game {
  const game = snapshotOf(moment);
  game.setup = { ...moment.setup, end: { kind: 'rounds', wins: 1 } };
  game.match?.wins.fill(0);
  for (const player of game.players) delete player.isAway;
  return game;
}

/** It replaces the one that was kept. `name` tells it from any other, and null only drops that one. */
export function keepTakeOver(name: string, game: Game | null): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ name, game }));
  } catch {
    // After a reload it will begin again from its move.
  }
}

export function keptTakeOver(name: string): Game | undefined {
  try {
    const schema = v.object({ name: v.literal(name), game: GameSchema });
    return v.parse(schema, JSON.parse(sessionStorage[KEY] as string)).game;
  } catch {
    return undefined;
  }
}
