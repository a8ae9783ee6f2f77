// Glicko-2, with lichess's values.
import rate from 'glicko2-lite';
import type { ShownRating } from '../../src/formats/online/players.ts';

export interface Glicko {
  rating: number;
  deviation: number;
  volatility: number;
}

export const NEWCOMER: Glicko = { rating: 1500, deviation: 500, volatility: 0.09 };

const TAU = 0.75;
/** Below this a rating would no longer follow a player who improves. */
const LEAST_DEVIATION = 45;
const PROVISIONAL_DEVIATION = 110;
const LISTED_DEVIATION = 75;
/** Points in one unit of Glicko-2's own scale. */
const SCALE = 400 / Math.LN10;
const YEAR_MS = 365 * 24 * 3_600_000;

/** What a rating period adds to the square of the deviation. */
const doubtOf = ({ volatility }: Glicko) => (SCALE * volatility) ** 2;

/** It has the length at which an idle year takes the usual player's deviation from 60 to 110. */
const PERIOD_MS = (YEAR_MS * doubtOf(NEWCOMER)) / (110 ** 2 - 60 ** 2);

export function afterIdling(glicko: Glicko, ms: number): Glicko {
  const square = glicko.deviation ** 2 + (doubtOf(glicko) * Math.max(0, ms)) / PERIOD_MS;
  return { ...glicko, deviation: Math.min(NEWCOMER.deviation, Math.sqrt(square)) };
}

export function afterMatch(own: Glicko, other: Glicko, hasWon: boolean): Glicko {
  // The library takes each match for a whole period. Here only time adds doubt, so that is taken off first.
  const deviation = Math.sqrt(Math.max(0, own.deviation ** 2 - doubtOf(own)));
  const match = [other.rating, other.deviation, Number(hasWon)] as [number, number, number];
  const { rating, rd, vol } = rate(own.rating, deviation, own.volatility, [match], { tau: TAU });
  return { rating, deviation: Math.max(LEAST_DEVIATION, rd), volatility: vol };
}

/** How long the player can idle and stay in the ranking. It is negative if they are not in it. */
export const listedForMs = (glicko: Glicko): number =>
  ((LISTED_DEVIATION ** 2 - glicko.deviation ** 2) / doubtOf(glicko)) * PERIOD_MS;

export const shownOf = ({ rating, deviation }: Omit<Glicko, 'volatility'>): ShownRating => ({
  rating: Math.round(rating),
  isProvisional: deviation >= PROVISIONAL_DEVIATION,
});
