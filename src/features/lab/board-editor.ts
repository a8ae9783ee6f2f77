import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { cellAt, EMPTY, widthOf, type Block, type Field, type Point } from '../../engine/field.ts';
import type { GameName } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';
import { AppElement } from '../../ui/app-element.ts';
import { baseStyles } from '../../ui/styles.ts';
import { nameOfCell } from '../../words/names.ts';
import { t } from '../../words/translate.ts';

export interface Stroke {
  blocks: Block[];
  /** The same for all the strokes of one drag. */
  gesture?: object;
}

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/** Chromium takes a quick stroke for a fling, and then swallows the tap that follows it. */
const KEEP_FROM_BROWSER = { handleEvent: (event: Event) => event.preventDefault(), passive: false };

/** Every cell from `from` to `to`, so that a quick drag leaves no gaps. */
function cellsBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, i) => ({
    x: Math.round(from.x + ((to.x - from.x) * i) / steps),
    y: Math.round(from.y + ((to.y - from.y) * i) / steps),
  }));
}

/** Lies over the well, and fires `stroke` for the cells that are dragged over or typed. */
@customElement('board-editor')
export class BoardEditor extends AppElement {
  static override styles = [
    baseStyles,
    css`
      .surface {
        position: relative;
        height: 100%;
        border-radius: 6px;
        cursor: crosshair;
        touch-action: none;
      }
      .cursor {
        position: absolute;
        display: none;
        width: var(--cell);
        height: var(--cell);
        border: 2px solid #fff;
        border-radius: 20%;
        box-shadow: 0 0 0 2px #0c0a1a;
      }
      :focus-visible .cursor {
        display: block;
      }
    `,
  ];

  /** The rows on show. */
  @property({ attribute: false }) field: Field = [EMPTY];
  @property() brush = EMPTY;
  @property() game: GameName = 'lines';
  @state() private cursor: Point = { x: 0, y: 0 };
  #drag?: { pointerId: number; kind: string; at: Point };

  #inField({ x, y }: Point): Point {
    const within = (value: number, size: number) => Math.min(Math.max(value, 0), size - 1);
    return { x: within(x, widthOf(this.field)), y: within(y, this.field.length) };
  }

  #cellUnder({ clientX, clientY }: PointerEvent): Point {
    const { left, bottom, width } = this.getBoundingClientRect();
    const size = width / widthOf(this.field);
    return this.#inField({
      x: Math.floor((clientX - left) / size),
      y: Math.floor((bottom - clientY) / size),
    });
  }

  /** Painting a cell with what it already holds erases it. */
  #kindFor({ x, y }: Point): string {
    return cellAt(this.field, x, y) === this.brush ? EMPTY : this.brush;
  }

  #paint(points: Point[], kind: string): void {
    const detail = { blocks: points.map((point) => ({ ...point, kind })), gesture: this.#drag };
    this.dispatchEvent(new CustomEvent<Stroke>('stroke', { detail }));
  }

  #onDown(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    const at = this.#cellUnder(event);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#drag = { pointerId: event.pointerId, kind: this.#kindFor(at), at };
    this.cursor = at;
    this.#paint([at], this.#drag.kind);
  }

  #onMove(event: PointerEvent): void {
    const drag = this.#drag;
    const at = this.#cellUnder(event);
    if (drag?.pointerId !== event.pointerId || (at.x === drag.at.x && at.y === drag.at.y)) return;
    this.#paint(cellsBetween(drag.at, at), drag.kind);
    drag.at = at;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const cursor = this.#inField(this.cursor);
    const arrow = ARROWS[event.key];
    const letter = event.code.replace(/^Key/, '');
    const typed = [event.key.toUpperCase(), letter].find((each) =>
      [...SPECS[this.game].cellKinds].includes(each),
    );
    if (arrow) this.cursor = this.#inField({ x: cursor.x + arrow.x, y: cursor.y + arrow.y });
    else if (event.key === ' ' || event.key === 'Enter')
      this.#paint([cursor], this.#kindFor(cursor));
    else if (['Delete', 'Backspace', EMPTY].includes(event.key)) this.#paint([cursor], EMPTY);
    else if (typed) this.#paint([cursor], typed);
    else return;
    event.preventDefault();
  }

  protected override render() {
    const { x, y } = this.#inField(this.cursor);
    const kind = cellAt(this.field, x, y) ?? EMPTY;
    return html`
      <div
        class="surface"
        role="application"
        tabindex="0"
        aria-label=${t('lab.editor')}
        @pointerdown=${(event: PointerEvent) => this.#onDown(event)}
        @pointermove=${(event: PointerEvent) => this.#onMove(event)}
        @touchmove=${KEEP_FROM_BROWSER}
        @lostpointercapture=${() => (this.#drag = undefined)}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
      >
        <div
          class="cursor"
          style="left: calc(${x} * var(--cell)); bottom: calc(${y} * var(--cell))"
        >
          <span class="unseen" aria-live="polite"
            >${t('lab.cell', { column: x + 1, row: y + 1, kind: nameOfCell(this.game, kind) })}</span
          >
        </div>
      </div>
    `;
  }
}
