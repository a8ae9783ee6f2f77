import type { Clock } from './relay.ts';

/** Says when a message that is repeated is due again. */
export class Repeater {
  #sentAt = -Infinity;
  #sent?: string;

  constructor(private readonly now: Clock) {}

  /**
   * Whether the message is due, in which case it counts as sent. It is due at once if `state`,
   * which stands for its content, has changed, and otherwise every `gapMs`.
   */
  sendsNow(gapMs: number, state = ''): boolean {
    if (state === this.#sent && this.now() - this.#sentAt < gapMs) return false;
    this.#sentAt = this.now();
    this.#sent = state;
    return true;
  }
}

/** Gives a function that says yes at most `most` times in a second. */
export function rateLimit(now: Clock, most: number): () => boolean {
  let began = -Infinity;
  let count = 0;
  return () => {
    if (now() - began >= 1000) {
      began = now();
      count = 0;
    }
    return ++count <= most;
  };
}

/** More than the milliseconds for which a page stays open. */
const STAMPS_AN_OPENING = 1e10;

/** A clock in ms whose readings rise even across a reload, given how often the room has been opened. */
export function stampClock(now: Clock, opening: number): Clock {
  const offset = opening * STAMPS_AN_OPENING - now();
  let last = 0;
  return () => (last = Math.max(last + 1, Math.floor(now() + offset)));
}
