// The times that the referee and its clients both go by.
import { TICKS_PER_SECOND } from '../engine/time.ts';

/** Moves go up and updates come down this often, and at once for an attack. */
export const SEND_MS = 150;

/** The server says something at least this often. */
export const BEAT_MS = 4000;

/** A seat that is further ahead of the referee's clock is refused. */
export const AHEAD_TICKS = TICKS_PER_SECOND;

/** A seat that is further behind it is away. */
export const LAG_TICKS = 2 * TICKS_PER_SECOND;

/** An attack must be in its receiver's log this soon after it was delivered. */
export const RECEIVE_TICKS = 120;

/**
 * A client plays no further than this past the last clock that it has heard. It is less than
 * `RECEIVE_TICKS`, so an attack that is held up on its way is never received too late.
 */
export const UNHEARD_TICKS = 110;

/** How long a well may stand in one round of three or more. */
export const STANDING_TICKS = 20 * TICKS_PER_SECOND;

/** A ranked solo game has to begin this soon after its seed was dealt. */
export const BEGIN_MS = 6000;
