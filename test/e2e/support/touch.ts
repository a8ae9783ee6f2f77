import type { CDPSession, Page } from '@playwright/test';

export interface Point {
  x: number;
  y: number;
}

/** How far to move, in CSS pixels. */
export type Offset = Partial<Point>;

/** In px/ms. */
const DRAG_SPEED = 0.25;
export const FLICK_SPEED = 2;

const SAMPLE_MS = 16;
const TAP_MS = 50;

/** Real touches. Each carries its own time, so a busy machine cannot turn a flick into a drag. */
export class Finger {
  #session: CDPSession;
  #at: Point = { x: 0, y: 0 };
  #time = 0;

  private constructor(session: CDPSession) {
    this.#session = session;
  }

  static async on(page: Page): Promise<Finger> {
    return new Finger(await page.context().newCDPSession(page));
  }

  async tap(at: Point): Promise<void> {
    await this.press(at);
    await this.lift(TAP_MS);
  }

  async drag(from: Point, by: Offset, speed = DRAG_SPEED): Promise<void> {
    await this.press(from);
    await this.move(by, speed);
    await this.lift();
  }

  flick(from: Point, by: Offset): Promise<void> {
    return this.drag(from, by, FLICK_SPEED);
  }

  async press(at: Point): Promise<void> {
    this.#at = at;
    this.#time = Math.max(this.#time + SAMPLE_MS, Date.now());
    await this.#send('touchStart', [at], 0);
  }

  async move({ x = 0, y = 0 }: Offset, speed = DRAG_SPEED): Promise<void> {
    const from = this.#at;
    const duration = Math.hypot(x, y) / speed;
    const samples = Math.ceil(duration / SAMPLE_MS);
    for (let i = 1; i <= samples; i++) {
      this.#at = { x: from.x + (x * i) / samples, y: from.y + (y * i) / samples };
      await this.#send('touchMove', [this.#at], duration / samples);
    }
  }

  /** Taps with a second finger while this one stays down. */
  async tapWithAnother(at: Point): Promise<void> {
    const other = { ...at, id: 1 };
    await this.#send('touchStart', [this.#at, other], SAMPLE_MS);
    await this.#send('touchEnd', [other], TAP_MS);
  }

  /** Moves two fingers apart, as one does to zoom in. */
  async spread({ x, y }: Point): Promise<void> {
    this.#time = Math.max(this.#time, Date.now());
    for (let gap = 20; gap <= 120; gap += 20) {
      const fingers = [-gap, gap].map((offset, id) => ({ id, x: x + offset, y }));
      await this.#send(gap === 20 ? 'touchStart' : 'touchMove', fingers, SAMPLE_MS);
    }
    await this.lift();
  }

  lift(afterMs = 1): Promise<void> {
    return this.#send('touchEnd', [], afterMs);
  }

  /** As when the system takes the touch for itself. */
  cancel(): Promise<void> {
    return this.#send('touchCancel', [], 1);
  }

  async #send(
    type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
    points: Point[],
    afterMs: number,
  ): Promise<void> {
    this.#time += afterMs;
    await this.#session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point) => ({ id: 0, ...point })),
      timestamp: this.#time / 1000,
    });
  }
}

/** Several fingers that land, move and lift together. */
export class Fingers {
  #time = 0;

  private constructor(private readonly session: CDPSession) {}

  static async on(page: Page): Promise<Fingers> {
    return new Fingers(await page.context().newCDPSession(page));
  }

  tap(at: Point[]): Promise<void> {
    return this.drag(
      at,
      at.map(() => ({})),
    );
  }

  flick(from: Point[], by: Offset[]): Promise<void> {
    return this.drag(from, by, FLICK_SPEED);
  }

  /** `speed` is that of the finger that goes furthest. */
  async drag(from: Point[], by: Offset[], speed = DRAG_SPEED): Promise<void> {
    const duration = Math.max(...by.map(({ x = 0, y = 0 }) => Math.hypot(x, y))) / speed;
    const samples = Math.ceil(duration / SAMPLE_MS);
    this.#time = Math.max(this.#time, Date.now());
    await this.#send('touchStart', from);
    for (let i = 1; i <= samples; i++) {
      const points = by.map(({ x = 0, y = 0 }, id) => ({
        x: from[id].x + (x * i) / samples,
        y: from[id].y + (y * i) / samples,
      }));
      await this.#send('touchMove', points);
    }
    await this.#send('touchEnd', []);
  }

  async #send(type: 'touchStart' | 'touchMove' | 'touchEnd', points: Point[]): Promise<void> {
    this.#time += SAMPLE_MS;
    await this.session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ id, ...point })),
      timestamp: this.#time / 1000,
    });
  }
}
