import type { GameEvent } from '../../engine/events.ts';
import type { Brush } from './brush.ts';
import { sparks, sweep, type Effect } from './clear-effects.ts';

/** Keeps bright flashes to three a second, however fast the player clears. */
const FLASH_GAP_MS = 340;

/** The passing effects that are painted in one well. They follow the game and never hold it up. */
export class Effects {
  #running: { effect: Effect; start: number }[] = [];
  #lastFlash = -Infinity;
  #now = 0;

  get isBusy(): boolean {
    return this.#running.length > 0;
  }

  clear(): void {
    this.#running = [];
  }

  notice(event: GameEvent, time: number, still: boolean): void {
    const add = (effect: Effect) => this.#running.push({ effect, start: time });
    if (event.type === 'clear' && event.blocks.length > 0) {
      const flashes = time - this.#lastFlash >= FLASH_GAP_MS;
      if (flashes) this.#lastFlash = time;
      add(sweep(event.blocks, flashes, still));
    }
    if ((event.type === 'clear' || event.type === 'burst') && !still) {
      add(sparks(event.blocks, event.type === 'burst' ? 6 : 1));
    }
  }

  /** Moves on to a frame's time, and forgets what has ended. */
  advance(now: number): void {
    this.#now = now;
    this.#running = this.#running.filter(({ effect, start }) => now - start < effect.duration);
  }

  paint(brush: Brush): void {
    for (const { effect, start } of this.#running) {
      brush.pen.save();
      effect.paint(brush, Math.max(0, this.#now - start) / effect.duration);
      brush.pen.restore();
    }
  }
}
