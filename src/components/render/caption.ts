import { css } from 'lit';
import type { GameEvent } from '../../engine/events.ts';
import { widthOf, type Point } from '../../engine/field.ts';
import type { View } from '../../engine/well.ts';
import { captionOf } from '../../words/captions.ts';
import { GREAT, type Deed } from '../deeds.ts';
import type { Look } from '../look.ts';
import { freeRoom, type Size } from './free-room.ts';
import { addOverlay, cells } from './overlay.ts';

/** It lies behind the stack and the piece, so it cannot cover what lands while it shows. */
export const captionStyles = css`
  .caption {
    position: absolute;
    inset: auto auto var(--y) var(--x);
    width: var(--width);
    font-size: var(--size);
    font-weight: 800;
    line-height: 1.1;
    text-align: center;
    translate: -50% 50%;
    opacity: 0;
    pointer-events: none;
  }
  .caption div::before {
    content: attr(data-text);
    white-space: pre;
  }
  .caption .count {
    font-size: 2.6em;
    line-height: 0.9;
  }
  .caption.link .title {
    color: #f6f1ff;
    font-size: 0.7em;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  .caption .detail {
    color: #ffd15c;
    font-size: max(9px, 0.5em);
  }
  .caption.great {
    text-shadow: 0 0 0.6em;
  }

  /* With no room above the stack, it stands outside: on the well's rim, or on a wide screen beside it. */
  .caption.outside {
    z-index: 2;
    inset: auto 0 calc(100% + 4px) auto;
    display: flex;
    align-items: baseline;
    gap: 0.3em;
    width: max-content;
    padding: 0.15em 0.5em;
    border-radius: 0.6em;
    background: var(--well);
    font-size: clamp(11px, var(--columns) * var(--step) / 14, 26px);
    translate: none;
  }
  .caption.outside .count {
    font-size: 1.3em;
  }
  .caption.outside div::before {
    white-space: var(--outside-lines, normal);
  }
  .caption.outside .detail {
    font-size: 0.65em;
  }
  @container (min-aspect-ratio: 5/4) {
    .caption.outside {
      inset: 28% calc(100% + 8px) auto auto;
      display: block;
      max-width: 5em;
      --outside-lines: pre-line;
    }
  }
`;

/** The size of letters that are too small to read, as a share of the well's width. */
const SMALLEST = 0.055;

const STILL = [{ opacity: 1 }, { opacity: 1 }];

/** It grows into its place, and never beyond it. A greater deed comes in askew. */
const entrance = (power: number) => [
  { opacity: 1, transform: `scale(0.4) rotate(${-24 * power}deg)`, easing: 'ease-out' },
  { transform: `scale(1) rotate(${3 * power}deg)`, offset: 0.1, easing: 'ease-in-out' },
  { transform: 'scale(0.94)', offset: 0.2 },
  { opacity: 1, offset: 0.85 },
  { opacity: 0, transform: 'scale(0.98)' },
];

/** Words for every single line would only be noise. */
const isPlainClear = (event: GameEvent) =>
  event.type === 'clear' &&
  event.clear.lines < 2 &&
  event.clear.spin === 'none' &&
  !event.clear.combo;

/** Roughly, in ems. Measuring it would make the browser lay the page out in the middle of a frame. */
const widthOfText = (text: string) =>
  [...text].reduce((sum, letter) => sum + (letter > '\u2fff' ? 1 : 0.66), 0);

interface Words {
  /** The number of a link, which is set large. */
  count: string;
  title: string;
  detail: string;
}

/** A level or an all clear comes with the clear that earned it, whose words then go under it. */
function wordsFor(events: readonly GameEvent[]): Words | undefined {
  let words: Words | undefined;
  for (const event of events) {
    const caption = isPlainClear(event) ? null : captionOf(event);
    if (!caption) continue;
    const count = event.type === 'link' ? String(event.link.number) : '';
    const earlier = [
      words && `${words.count} ${words.title.replace('\n', ' ')}`.trim(),
      words?.detail,
    ];
    const detail = (caption.detail || earlier.filter(Boolean).join('\n')).replaceAll(' · ', '\n');
    words = { count, title: inLines(caption.title.replace(count, '').trim()), detail };
  }
  return words;
}

/** A long title breaks at its last space. */
const inLines = (title: string) =>
  widthOfText(title) > 7 ? title.replace(/ (?=\S+$)/, '\n') : title;

/** In ems. */
function sizeOf({ count, title, detail }: Words): Size {
  if (count) return { width: Math.max(3.6, 2.8 * widthOfText(count)), height: 3.9 };
  const titles = title.split('\n').map(widthOfText);
  const details = detail.split('\n').map((line) => widthOfText(line) / 2);
  return {
    width: Math.max(4, ...titles, ...details) + 0.3,
    height: 1.15 * titles.length + 0.65 * details.length,
  };
}

/** The words for a well's latest event. */
export class Caption {
  readonly #element: HTMLElement;
  readonly #lines: [keyof Words, HTMLElement][];
  #animation?: Animation;

  constructor(well: Element) {
    const element = (this.#element = addOverlay(well, 'div', 'caption'));
    const names = ['count', 'title', 'detail'] as const;
    this.#lines = names.map((name) => [name, addOverlay(element, 'div', name)]);
  }

  /** For the events of one frame, and the greatest deed among them. Gives its place in the well. */
  show(
    events: readonly GameEvent[],
    deed: Deed | undefined,
    view: View,
    look: Look,
  ): Point | undefined {
    const words = wordsFor(events);
    if (!words) return undefined;
    const { power = 0.3, colour = '#f6f1ff' } = deed ?? {};
    const columns = widthOf(view.field);
    const { width, height } = sizeOf(words);
    const wanted = columns * (0.085 + 0.085 * (look.calm ? 0.2 : power));
    const { centre, scale } = freeRoom(view, { width: width * wanted, height: height * wanted });
    const size = wanted * scale;
    const isOutside = size < SMALLEST * columns;

    const element = this.#element;
    const looks = [
      words.count && 'link',
      isOutside && 'outside',
      power >= GREAT && !look.calm && 'great',
    ];
    element.className = ['caption', ...looks].filter(Boolean).join(' ');
    element.style.cssText = `color: ${colour}; --size: ${cells(size)}; --width: ${cells(size * width)}; --x: ${cells(centre.x)}; --y: ${cells(centre.y)}`;
    for (const [name, line] of this.#lines) line.dataset.text = words[name];
    this.#animation?.cancel();
    this.#animation = element.animate(look.still ? STILL : entrance(power), 1000 + 700 * power);
    return isOutside ? undefined : centre;
  }
}
