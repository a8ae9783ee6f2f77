import type { GameEvent } from '../engine/events.ts';

/** A worn switch closes again within this time of opening. No finger presses twice so quickly. */
const BOUNCE_MS = 25;

/** Keeps a hard drop that the player did not mean off the next piece. */
export class DropGuard {
  #wasDropped = false;
  #lockedAt = -Infinity;
  #releasedAt = -Infinity;

  notice({ type }: GameEvent, time: number): void {
    if (type === 'drop') this.#wasDropped = true;
    if (type !== 'lock') return;
    if (!this.#wasDropped) this.#lockedAt = time;
    this.#wasDropped = false;
  }

  /**
   * To be called for every key or button that comes up. If it is not the drop's, the player is at
   * work on the next piece, so the next drop is no bounce.
   */
  released(isDrop: boolean, time: number): void {
    if (!isDrop) this.#releasedAt = -Infinity;
    // A bounce is soon over, and must not prolong itself, or a turbo button would never drop.
    else if (time - this.#releasedAt > 2 * BOUNCE_MS) this.#releasedAt = time;
  }

  /**
   * Whether to ignore a drop, because it is a switch bouncing, or was meant for a piece that locked
   * by itself less than `guardMs` ago.
   */
  blocks(time: number, guardMs: number): boolean {
    // No gap at all says only that the browser rounds its clock, which some do to 100 ms.
    const isBounce = time > this.#releasedAt && time - this.#releasedAt < BOUNCE_MS;
    // An event can be stamped a little before a tick that has already been played.
    return isBounce || Math.max(0, time - this.#lockedAt) < guardMs;
  }
}
