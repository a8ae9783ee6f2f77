import type { GameEvent } from '../../engine/events.ts';
import { widthOf, type Block, type Point } from '../../engine/field.ts';
import type { View } from '../../engine/well.ts';
import { captionOf } from '../../ui/words/captions.ts';
import { addOverlay, cells } from './overlay.ts';

const DURATION_MS = 1100;
/** As many as its two lines reach across while they rise. */
const ROWS = 3;
const RISE = [
  { opacity: 1, transform: 'scale(0.6)', easing: 'ease-out' },
  { transform: 'translateY(-0.2em)', offset: 0.14, easing: 'ease-out' },
  { opacity: 1, offset: 0.8 },
  { opacity: 0, transform: 'translateY(-0.5em)' },
];

/** Words for every single line would only be noise. */
const isPlainClear = (event: GameEvent) =>
  event.type === 'clear' &&
  event.clear.lines < 2 &&
  event.clear.spin === 'none' &&
  !event.clear.combo;

/** Above a link's first group, or high in the middle. */
function placeFor(event: GameEvent, { field, height }: View): Point {
  if (event.type !== 'link') return { x: widthOf(field) / 2, y: height * 0.65 };
  const [group] = event.link.groups;
  return {
    x: group.reduce((sum, { x }) => sum + x + 0.5, 0) / group.length,
    y: Math.min(Math.max(...group.map(({ y }) => y)) + 1.2, height - 1.5),
  };
}

/** The words for a well's latest event. */
export class Caption {
  readonly #element: HTMLElement;
  #foot = 0;
  #isBehind?: boolean;
  #animation?: Animation;

  constructor(well: Element) {
    this.#element = addOverlay(well, 'div', 'caption');
  }

  notice(event: GameEvent, view: View, still: boolean): void {
    const words = isPlainClear(event) ? null : captionOf(event);
    if (!words) return;
    // A level or an all clear comes with the clear that earned it, whose words must not be lost.
    const { title, detail } = this.#element.dataset;
    if (this.#animation?.pending && !words.detail)
      words.detail = [title, detail].filter(Boolean).join(' · ');
    const { x, y } = placeFor(event, view);
    const room = 'var(--columns) * var(--step) - 100%';
    Object.assign(this.#element.dataset, words);
    this.#element.style.translate = `clamp(0px, ${cells(x)} - 50%, ${room}) ${cells(-y)}`;
    this.#animation = this.#element.animate(still ? { opacity: [1, 1] } : RISE, DURATION_MS);
    this.#foot = y;
  }

  /** It stands in front of the stack, but goes behind while the piece passes. */
  makeWayFor(piece: readonly Block[]): void {
    const isPassing = piece.some(({ y }) => y + 1 > this.#foot && y < this.#foot + ROWS);
    if (!this.#animation || isPassing === this.#isBehind) return;
    if (this.#animation.playState === 'finished') return;
    this.#isBehind = isPassing;
    this.#element.style.zIndex = isPassing ? '0' : '2';
  }
}
