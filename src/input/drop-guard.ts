import type { GameEvent } from '../engine/events.ts';

/** Keeps a hard drop that was meant for a piece that has just locked by itself off the next one. */
export class DropGuard {
  #wasDropped = false;
  #lockedAt = -Infinity;

  notice({ type }: GameEvent, time: number): void {
    if (type === 'drop') this.#wasDropped = true;
    if (type !== 'lock') return;
    if (!this.#wasDropped) this.#lockedAt = time;
    this.#wasDropped = false;
  }

  blocks(time: number, guardMs: number): boolean {
    // An event can be stamped a little before a tick that has already been played.
    return Math.max(0, time - this.#lockedAt) < guardMs;
  }
}
