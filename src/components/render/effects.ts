import type { GameEvent } from '../../engine/events.ts';
import { FLASH_GAP_MS, GREATEST, type Deed } from '../deeds.ts';
import type { Look } from '../look.ts';
import type { Brush } from './brush.ts';
import { fountain, shockwave, sparks, sweep, type Effect } from './clear-effects.ts';

/** The passing effects that are painted in one well. They follow the game and never hold it up. */
export class Effects {
  #running: { effect: Effect; start: number }[] = [];
  #lastFlash = -Infinity;
  #now = 0;
  /** A link bursts some time after it is counted. */
  #latest?: Deed;

  get isBusy(): boolean {
    return this.#running.length > 0;
  }

  clear(): void {
    this.#running = [];
  }

  notice(event: GameEvent, deed: Deed | undefined, time: number, { still, calm }: Look): void {
    const add = (effect: Effect) => this.#running.push({ effect, start: time });
    const { colour = '#fff', power = 0 } = (this.#latest = deed ?? this.#latest) ?? {};
    const blocks = event.type === 'clear' || event.type === 'burst' ? event.blocks : [];
    if (event.type === 'clear' && blocks.length > 0) {
      const flashes = time - this.#lastFlash >= FLASH_GAP_MS;
      if (flashes) this.#lastFlash = time;
      add(sweep(blocks, colour, flashes, still));
    }
    if (still) return;
    if (blocks.length > 0) add(sparks(blocks, calm ? 0 : power));
    if (calm) return;
    if (event.type === 'burst') add(shockwave(blocks, colour, power));
    if (deed && deed.power >= GREATEST) add(fountain());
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
