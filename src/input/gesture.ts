import type { Action } from '../engine/action.ts';
import { distance, headingOf, Trail, type Heading, type Sample } from './trail.ts';

export interface GestureTarget {
  /** The side of a board cell, and the drag that moves a column, in pixels. */
  scale(): { cell: number; column: number };
  /** Whether the action changed anything. `isFresh` is false as a gesture carries on. */
  send(action: Action, time: number, isFresh: boolean): boolean;
}

const TAP_PIXELS = 10;
const TAP_MS = 250;
/** Long enough to see past a finger's tremor, and short enough to follow it round a corner. */
const HEADING_PIXELS = 8;
const RECENT_MS = 80;
const FLICK_PIXELS_A_MS = 0.8;
const FLICK_CELLS = 1.5;
const HOLD_CELLS = 2;
/** Keeps rounding from swallowing the last step of a drag of exactly so many cells. */
const SLACK_PIXELS = 0.01;

/** Reads one touch, from landing to lifting, as actions. Several can run side by side. */
export class Gesture {
  readonly #trail: Trail;
  #heading?: Heading;
  #isDrag = false;
  /** Where the next column, the next row and a swipe up are measured from. */
  #columnX: number;
  #rowY: number;
  #lowestY: number;
  #downstroke: Sample;
  /** The sign of the last sideways move, if it was refused. */
  #wall = 0;
  #lastDrag?: Action;
  #hasHeld = false;
  #hasOutlivedPiece = false;

  constructor(
    private readonly target: GestureTarget,
    private readonly start: Sample,
    private readonly tapAction: Action,
  ) {
    this.#trail = new Trail(start);
    this.#columnX = start.x;
    this.#rowY = this.#lowestY = start.y;
    this.#downstroke = start;
  }

  move(sample: Sample): void {
    const previous = this.#trail.last;
    if (distance(previous, sample) === 0) return;
    this.#trail.add(sample);
    this.#isDrag ||= distance(this.start, sample) >= TAP_PIXELS;
    if (!this.#isDrag) return;
    this.#heading = this.#trail.headingOver(HEADING_PIXELS) ?? this.#heading;
    if (this.#heading === 'sideways') this.#moveSideways(previous, sample);
    else this.#moveUpright(sample);
  }

  lift(sample: Sample): void {
    this.move(sample);
    const isTap = !this.#isDrag && sample.time - this.start.time < TAP_MS;
    if (isTap && this.tapAction === 'hold') this.#hold(sample);
    else if (isTap) this.target.send(this.tapAction, sample.time, true);
    else if (this.#isFlick(sample)) this.target.send('drop', sample.time, true);
  }

  /** The touch may go on steering, but can no longer drop or hold. */
  pieceLocked(): void {
    this.#hasOutlivedPiece = true;
  }

  newPiece(): void {
    if (this.#isDrag) this.#columnX = this.#trail.last.x;
    this.#wall = 0;
    this.#lastDrag = undefined;
  }

  #moveSideways(previous: Sample, sample: Sample): void {
    // A thumb curls as a flick starts and as it ends, and neither may change the column.
    const origins = [previous, this.#trail.at(sample.time - RECENT_MS)];
    if (origins.some((origin) => headingOf(origin, sample) === 'down')) return;
    this.#rowY = this.#lowestY = sample.y;
    this.#downstroke = sample;

    const isLeavingWall = this.#wall * (sample.x - previous.x) < 0;
    if (isLeavingWall && this.#wall * (previous.x - this.#columnX) > 0) this.#columnX = previous.x;
    const { column } = this.target.scale();
    while (Math.abs(sample.x - this.#columnX) > column - SLACK_PIXELS) {
      const sign = Math.sign(sample.x - this.#columnX);
      this.#columnX += sign * column;
      this.#wall = this.#drag(sign < 0 ? 'left' : 'right', sample) ? 0 : sign;
      if (this.#wall) this.#columnX = sample.x;
    }
  }

  #moveUpright(sample: Sample): void {
    const { cell } = this.target.scale();
    this.#columnX = sample.x;
    this.#rowY = Math.min(this.#rowY, sample.y);
    this.#lowestY = Math.max(this.#lowestY, sample.y);
    if (this.#heading === 'up') this.#downstroke = sample;
    if (this.#lowestY - sample.y > HOLD_CELLS * cell - SLACK_PIXELS) this.#hold(sample);

    while (!this.#hasOutlivedPiece && sample.y - this.#rowY > cell - SLACK_PIXELS) {
      this.#rowY += cell;
      // The rows that a flick passes on its way are not a soft drop of their own.
      if (this.#isFast(sample)) this.target.send('down', sample.time, false);
      else this.#drag('down', sample);
    }
  }

  #drag(action: Action, { time }: Sample): boolean {
    const isFresh = action !== this.#lastDrag;
    this.#lastDrag = action;
    return this.target.send(action, time, isFresh);
  }

  #hold({ time }: Sample): void {
    if (this.#hasHeld || this.#hasOutlivedPiece) return;
    this.#hasHeld = true;
    this.target.send('hold', time, true);
  }

  #isFlick(end: Sample): boolean {
    const isLong = end.y - this.#downstroke.y >= FLICK_CELLS * this.target.scale().cell;
    return isLong && !this.#hasOutlivedPiece && this.#isFast(end);
  }

  #isFast(end: Sample): boolean {
    const from = this.#trail.at(Math.max(end.time - RECENT_MS, this.#downstroke.time));
    const needed = FLICK_PIXELS_A_MS * (end.time - from.time);
    return headingOf(from, end) === 'down' && end.y - from.y >= needed;
  }
}
