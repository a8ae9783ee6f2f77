import type { GameEvent } from '../engine/events.ts';
import type { Block } from '../engine/field.ts';
import type { Brush } from './brush.ts';
import { caption, sparks, sweep, trail, type Caption, type Effect } from './flourishes.ts';

const SQUASH_MS = 240;
/** Keeps bright flashes to three a second, however fast the player clears. */
const FLASH_GAP_MS = 340;

/** The passing effects of one well. They follow the game and never hold it up. */
export class Effects {
  #running: { effect: Effect; start: number }[] = [];
  #landings = new Map<number, number>();
  #lastFlash = -Infinity;
  #caption?: Effect;
  #now = 0;

  get isBusy(): boolean {
    return this.#running.length > 0 || this.#landings.size > 0;
  }

  clear(): void {
    this.#running = [];
    this.#landings.clear();
  }

  notice(event: GameEvent, words: Caption | null, time: number, still: boolean): void {
    const add = (effect: Effect) => this.#running.push({ effect, start: time });
    if (event.type === 'drop' && event.rows > 0) add(trail(event.blocks, event.rows, still));
    if (event.type === 'land' && !still) {
      for (const { x, y } of event.blocks) this.#landings.set(x + 64 * y, time);
    }
    if (event.type === 'clear' && event.blocks.length > 0) {
      const flashes = time - this.#lastFlash >= FLASH_GAP_MS;
      if (flashes) this.#lastFlash = time;
      add(sweep(event.blocks, flashes, still));
    }
    if ((event.type === 'clear' || event.type === 'burst') && !still) {
      add(sparks(event.blocks, event.type === 'burst' ? 6 : 1));
    }
    if (!words) return;
    if (event.type === 'link') {
      add(caption(words, centreOf(event.link.groups[0]), still));
    } else {
      this.#running = this.#running.filter(({ effect }) => effect !== this.#caption);
      add((this.#caption = caption(words, null, still)));
    }
  }

  /** Moves on to a frame's time, and forgets what has ended. */
  advance(now: number): void {
    this.#now = now;
    this.#running = this.#running.filter(({ effect, start }) => now - start < effect.duration);
    for (const [place, start] of this.#landings) {
      if (now - start >= SQUASH_MS) this.#landings.delete(place);
    }
  }

  squashAt(x: number, y: number): number {
    const start = this.#landings.get(x + 64 * y);
    if (start === undefined) return 0;
    const progress = Math.max(0.01, (this.#now - start) / SQUASH_MS);
    return 0.36 * Math.sin(2 * Math.PI * progress) * (1 - progress) ** 1.5;
  }

  paint(brush: Brush, layer: Effect['layer']): void {
    for (const { effect, start } of this.#running) {
      if (effect.layer !== layer) continue;
      brush.pen.save();
      effect.paint(brush, Math.max(0, this.#now - start) / effect.duration);
      brush.pen.restore();
    }
  }
}

function centreOf(blocks: readonly Block[]) {
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  return { x: mean(blocks.map(({ x }) => x)) + 0.5, y: Math.max(...blocks.map(({ y }) => y)) + 1 };
}
