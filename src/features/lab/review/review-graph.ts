import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Study } from '../../../formats/study.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { baseStyles, labelStyles } from '../../../ui/styles.ts';
import { t } from '../../../words/translate.ts';
import { moveNumber } from '../move-names.ts';
import { gradeStyles } from '../note-styles.ts';
import { seconds } from './details.ts';

/** A tap this near a mark, in pixels, is meant for it. */
const SNAP = 10;
const KEYS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** A review's gauge over its moves, with the marks. It fires `go` with the page that is tapped. */
@customElement('review-graph')
export class ReviewGraph extends AppElement {
  static override styles = [
    baseStyles,
    labelStyles,
    gradeStyles,
    css`
      :host {
        display: grid;
        grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      }
      p {
        display: flex;
        justify-content: space-between;
        gap: 6px;
      }
      .label {
        overflow: hidden;
        text-overflow: ellipsis;
      }
      b {
        font-size: max(11px, 0.8em);
        white-space: nowrap;
      }
      [role='slider'] {
        position: relative;
        margin: 4px;
        cursor: pointer;
        touch-action: none;
      }
      svg {
        position: absolute;
        width: 100%;
        height: 100%;
        overflow: visible;
      }
      path {
        fill: none;
        stroke: var(--dim);
        stroke-width: 1.5;
        stroke-linejoin: round;
        vector-effect: non-scaling-stroke;
      }
      .area {
        fill: var(--dim);
        stroke: none;
        opacity: 0.18;
      }
      .here {
        stroke: var(--ink);
      }
      i {
        position: absolute;
        width: 7px;
        height: 7px;
        border-radius: 50%;
        background: var(--grade);
        translate: -50% -50%;
      }
    `,
  ];

  @property({ attribute: false }) study!: Study;
  @property({ type: Number }) at = 0;

  /** The pages that are on the graph. */
  get #points(): number[] {
    return this.study.pages.flatMap(({ value }, at) => (value === undefined ? [] : at));
  }

  #go(at?: number): void {
    if (at !== undefined && at !== this.at)
      this.dispatchEvent(new CustomEvent<number>('go', { detail: at }));
  }

  #point(event: PointerEvent): void {
    if (event.buttons !== 1) return;
    const points = this.#points;
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const pixelsTo = (place: number) =>
      Math.abs(left + (width * place) / Math.max(1, points.length - 1) - event.clientX);
    const isMarked = (place: number) =>
      event.type === 'pointerdown' && this.study.pages[points[place]].mark;
    const places = points.map((_, place) => place).sort((a, b) => pixelsTo(a) - pixelsTo(b));
    this.#go(
      points[places.find((place) => isMarked(place) && pixelsTo(place) <= SNAP) ?? places[0]],
    );
  }

  protected override render() {
    const { study } = this;
    const points = this.#points;
    if (!study.review || points.length === 0) return null;
    const { gauge, accuracy } = study.review;
    const number = moveNumber(study, this.at);
    const here = Math.max(
      0,
      points.findLastIndex((at) => moveNumber(study, at) <= number),
    );
    const value = study.pages[points[here]].value ?? 0;
    const shown = gauge === 'time' ? seconds(value) : value;
    const onKey = (event: KeyboardEvent) => {
      const way = KEYS[event.key];
      if (!way) return;
      event.preventDefault();
      this.#go(points[here + way]);
    };
    return html`
      <p>
        <span class="label">${shown} · ${t(`review.gauges.${gauge}`)}</span
        ><b>${t('review.accuracy', { percent: accuracy })}</b>
      </p>
      <div
        role="slider"
        tabindex="0"
        aria-label=${t(`review.gauges.${gauge}`)}
        aria-valuemin=${moveNumber(study, points[0])}
        aria-valuemax=${moveNumber(study, points[points.length - 1])}
        aria-valuenow=${moveNumber(study, points[here])}
        @pointerdown=${(event: PointerEvent) => this.#point(event)}
        @pointermove=${(event: PointerEvent) => this.#point(event)}
        @keydown=${onKey}
      >
        ${guard([study.pages], () => this.#renderCurve(points))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="here" d="M${(100 * here) / Math.max(1, points.length - 1)} 0V100" />
        </svg>
      </div>
    `;
  }

  #renderCurve(points: number[]) {
    const pages = points.map((at) => this.study.pages[at]);
    const top = Math.max(1, ...pages.map(({ value = 0 }) => value));
    const places = pages.map(({ value = 0, mark }, place) => ({
      x: (100 * place) / Math.max(1, pages.length - 1),
      y: 100 - (100 * value) / top,
      mark,
    }));
    const line = `M${places.map(({ x, y }) => `${x} ${y}`).join('L')}`;
    return html`
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="area" d="${line}V100H0z" />
        <path d=${line} />
      </svg>
      ${places.map(({ x, y, mark }) => mark && html`<i class=${mark.grade} style="left: ${x}%; top: ${y}%"></i>`)}
    `;
  }
}
