// What two people have agreed. It is both sent and stored.
import * as v from 'valibot';
import { FRIEND_MODE, matchOptionsFor, modeOf } from '../../catalogue/catalogue.ts';
import { optionsFor, type Options } from '../../catalogue/options.ts';
import { makeVariant, PERSON, seenFrom, type Variant } from '../../catalogue/variant.ts';
import { rivalOf } from '../../engine/match/match.ts';
import { GAME_NAMES, type GameName } from '../../engine/setup.ts';
import { bySeat, CountSchema, known, SeedSchema, whole, type Schema } from '../stored/schema.ts';
import { checkOptions, OptionsSchema } from '../stored/variant.ts';

/** It rises with any change that an earlier release could not play along with. */
export const PROTOCOL = 1;

/** The seat of whoever opened the room. */
export const HOST = 0;
export const GUEST = 1;

/** The settings of a room. If the players have different ones, the higher revision wins. */
export interface Terms {
  /** By seat. */
  games: GameName[];
  options: Options;
  revision: number;
}

/** Why a match ended without being played out, and which seat said so. */
export interface Stop {
  reason: 'left' | 'claimed' | 'mismatch';
  by: number;
}

/** One match of a room, as the host started it. */
export interface MatchTerms {
  /** From 1. */
  number: number;
  seed: number;
  terms: Terms;
  /** By seat, the matches won before this one. */
  series: number[];
}

const MAX_COUNT = 1e9;

export const TermsSchema: Schema<Terms> = v.pipe(
  v.object({ games: bySeat(known(GAME_NAMES)), options: OptionsSchema, revision: CountSchema }),
  v.transform((terms) => {
    checkOptions(modeOf({ game: terms.games[HOST], mode: FRIEND_MODE }), terms.options);
    return terms;
  }),
);

export const StopSchema: Schema<Stop> = v.object({
  reason: known(['left', 'claimed', 'mismatch']),
  by: whole(0, 1),
});

export const MatchTermsSchema: Schema<MatchTerms> = v.object({
  number: whole(1, MAX_COUNT),
  seed: SeedSchema,
  terms: TermsSchema,
  series: bySeat(whole(0, MAX_COUNT)),
});

/** The match as the player in `seat` has it. */
export function variantOf({ games, options }: Terms, seat: number, names?: string[]): Variant {
  const variant = makeVariant({
    game: games[HOST],
    mode: FRIEND_MODE,
    options: optionsFor(matchOptionsFor(FRIEND_MODE, games), options),
    rival: { game: games[GUEST], level: PERSON },
    names,
  });
  return seenFrom(variant, seat);
}

/** Nobody wins a match that the two devices disagree about. */
export function winnerByStop({ reason, by }: Stop): number | null {
  if (reason === 'mismatch') return null;
  return reason === 'claimed' ? by : rivalOf(by);
}
