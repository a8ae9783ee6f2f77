import type { GameEvent } from '../../engine/events.ts';
import type { Block } from '../../engine/field.ts';
import type { View } from '../../engine/well.ts';
import { Flashes, type Deed } from '../deeds.ts';
import type { Look } from '../look.ts';
import { Caption } from './caption.ts';
import { joltFor, shudder } from './jolts.ts';
import { Lights } from './lights.ts';
import { addOverlay, cells, DropAnimation } from './overlay.ts';
import type { Sprites } from './sprites.ts';
import { Squashes } from './squashes.ts';

const LONGEST_TRAIL = 10;
const THUMP = [0, 3, 1, 0, 0].map((pixels) => ({ translate: `0 ${pixels}px` }));
const FADE = [
  { opacity: 0.5, scale: '1' },
  { opacity: 0, scale: '1 0.4' },
];
const STILL_FADE = [{ opacity: 0.25, easing: 'step-end' }, { opacity: 0 }];

/** The effects that the browser animates by itself, so that they cost no redrawing of the well. */
export class Overlays {
  readonly squashes: Squashes;
  readonly #caption: Caption;
  readonly #lights: Lights;
  readonly #flashes = new Flashes();
  readonly #trail: HTMLElement;
  readonly #events: GameEvent[] = [];
  readonly #drops: Record<'thump' | 'fade' | 'stillFade', DropAnimation>;

  #lighting = 0;

  constructor(private readonly well: HTMLElement) {
    // In this order, from the back.
    this.#lights = new Lights(well);
    this.#caption = new Caption(well);
    this.squashes = new Squashes(well);
    this.#trail = addOverlay(well, 'div', 'trail');
    this.#drops = {
      thump: new DropAnimation(well, THUMP),
      fade: new DropAnimation(this.#trail, FADE),
      stillFade: new DropAnimation(this.#trail, STILL_FADE),
    };
  }

  /** Only takes note, to leave the input that caused it less to wait for. */
  notice(event: GameEvent, deed?: Deed): void {
    this.#events.push(event);
    this.#flashes.notice(deed);
  }

  /** Sets off what the events since the last frame call for. */
  show(view: View, sprites: Sprites, look: Look): void {
    const { still, calm } = look;
    const events = this.#events.splice(0);
    for (const drop of Object.values(this.#drops)) drop.stopIfOver();
    for (const event of events) {
      if (event.type === 'rise' && !still && !calm) shudder(this.well, event.rows);
      // The stack rests as long as a squash takes, so whatever it does next can end one.
      if (event.type !== 'land') this.squashes.end();
      else if (!still) this.squashes.show(sprites, event.blocks);
      if (event.type !== 'drop') continue;
      if (event.rows > 0) this.#showTrail(sprites, event.blocks, event.rows, still);
      if (!still) this.#drops.thump.start();
    }
    const stage = this.#caption.show(events, this.#flashes.greatest, view, look);
    const deed = this.#flashes.take(performance.now());
    if (!deed) return;
    // This frame has the sound, the score and the caption to see to, and a light starts unseen anyway.
    this.#lighting = requestAnimationFrame(() => {
      this.#lights.show(deed, view, look, stage);
      if (!still && !calm) joltFor(this.well, deed);
    });
  }

  clear(): void {
    this.#events.length = 0;
    cancelAnimationFrame(this.#lighting);
    this.#flashes.greatest = undefined;
    this.squashes.end();
    for (const animation of this.well.getAnimations({ subtree: true })) animation.cancel();
  }

  /** The streaks that a hard drop leaves above the piece. */
  #showTrail(sprites: Sprites, blocks: readonly Block[], rows: number, still: boolean): void {
    const size = `${cells(0.84)} ${cells(Math.min(rows, LONGEST_TRAIL) + 0.5)}`;
    const tops = blocks.filter((block) => !blocks.some(({ x, y }) => x === block.x && y > block.y));
    const streaks = tops.map(({ x, y, kind }) => {
      const place = `left ${cells(x + 0.08)} bottom ${cells(y + 0.5)}`;
      return `linear-gradient(transparent, ${sprites.colourOf(kind)}) ${place} / ${size} no-repeat`;
    });
    const foot = Math.max(...tops.map(({ y }) => y)) + 0.5;
    const { style } = this.#trail;
    style.background = streaks.join();
    style.transformOrigin = `0 calc(100% - ${cells(foot)})`;
    this.#drops[still ? 'stillFade' : 'fade'].start();
  }
}
