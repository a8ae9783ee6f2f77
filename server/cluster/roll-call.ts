import type { Bus } from './bus.ts';

export const BEAT_MS = 500;
const MISSED_BEATS = 6;
/** By then its rooms have long been taken over or swept away. */
const FORGOTTEN_BEATS = 7200;

interface Beat {
  from: string;
  online: number;
  isLast?: boolean;
}

/**
 * Tells which other processes are alive. Their silence is measured in this one's own beats as they come
 * back through NATS, so nobody is given up for a time in which NATS was down or this process stood still.
 */
export class RollCall {
  readonly #others = new Map<string, { missed: number; online: number }>();
  readonly #stopListening: () => void;
  #unanswered = 0;

  constructor(
    private readonly bus: Bus,
    private readonly id: string,
  ) {
    this.#stopListening = bus.listen<Beat>('beats', (beat) => this.#hear(beat));
  }

  /** Whether this process's own beats are coming back. */
  get isInTouch(): boolean {
    return this.#unanswered < MISSED_BEATS;
  }

  get onlineElsewhere(): number {
    const living = [...this.#others].filter(([id]) => !this.isDead(id));
    return living.reduce((sum, [, { online }]) => sum + online, 0);
  }

  /** One that has never been heard of is given its time from now. */
  isDead(id: string): boolean {
    const other = this.#others.get(id) ?? { missed: 0, online: 0 };
    this.#others.set(id, other);
    return other.missed >= MISSED_BEATS;
  }

  /** To be called every `BEAT_MS`. */
  beat(online: number): void {
    this.#unanswered++;
    this.bus.send('beats', { from: this.id, online } satisfies Beat);
  }

  leave(): void {
    this.#stopListening();
    this.bus.send('beats', { from: this.id, online: 0, isLast: true } satisfies Beat);
  }

  #hear({ from, online, isLast }: Beat): void {
    if (from !== this.id)
      return void this.#others.set(from, { missed: isLast ? MISSED_BEATS : 0, online });
    // Beats that have piled up count as one.
    if (this.#unanswered > 0)
      for (const [id, other] of this.#others)
        if (++other.missed > FORGOTTEN_BEATS) this.#others.delete(id);
    this.#unanswered = 0;
  }
}
