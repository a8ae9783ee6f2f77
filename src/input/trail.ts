/** Where a pointer was, in CSS pixels, and when, in ms. */
export interface Sample {
  x: number;
  y: number;
  time: number;
}

export type Heading = 'sideways' | 'up' | 'down';

/** Enough for a tenth of a second on the fastest screens. */
const MAX_SAMPLES = 64;
/** A finger at rest sends nothing, so a longer gap than this was mostly spent standing still. */
const MAX_STEP_MS = 50;

export const distance = (from: Sample, to: Sample): number =>
  Math.hypot(to.x - from.x, to.y - from.y);

export function headingOf(from: Sample, to: Sample): Heading {
  if (Math.abs(to.x - from.x) >= Math.abs(to.y - from.y)) return 'sideways';
  return to.y > from.y ? 'down' : 'up';
}

/** The recent path of one pointer. */
export class Trail {
  readonly #samples: Sample[];

  constructor(start: Sample) {
    this.#samples = [start];
  }

  get last(): Sample {
    return this.#samples[this.#samples.length - 1];
  }

  add(sample: Sample): void {
    if (this.#samples.push(sample) > MAX_SAMPLES) this.#samples.shift();
  }

  /** The way that the last stretch of this length went, however long it took. */
  headingOver(pixels: number): Heading | undefined {
    const from = this.#samples.findLast((sample) => distance(sample, this.last) >= pixels);
    return from && headingOf(from, this.last);
  }

  /** Where the pointer was at `time`, or where the trail starts if that is later. */
  at(time: number): Sample {
    const index = this.#samples.findIndex((sample) => sample.time >= time);
    if (index === 0) return this.#samples[0];
    if (index < 0) return { ...this.last, time };
    const [from, to] = this.#samples.slice(index - 1);
    const back = Math.min(1, (to.time - time) / Math.min(to.time - from.time, MAX_STEP_MS));
    return { x: to.x + (from.x - to.x) * back, y: to.y + (from.y - to.y) * back, time };
  }
}
