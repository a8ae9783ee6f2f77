import { css, html, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Range } from '../../engine/range.ts';
import { AppElement } from '../../ui/app-element.ts';
import {
  badNumberAlert,
  fieldRow,
  fieldStyles,
  inputOf,
  typedNumber,
  type Field,
} from '../../ui/fields.ts';
import { baseStyles } from '../../ui/styles.ts';

export interface Scale extends Field, Range {
  unit: string;
  /** A word for 0, where it means more than the maximum and so lies at the far end. */
  unlimited?: string;
  set: (value: number) => void;
  /** The player has let go of the slider, or entered a number. */
  settled?: () => void;
}

/** A slider with a box in which to type the exact value. */
@customElement('number-slider')
export class NumberSlider extends AppElement {
  static override styles = [
    baseStyles,
    fieldStyles,
    css`
      [type='range'] {
        display: block;
        width: 100%;
        height: 44px;
        margin: 0 0 -6px;
        cursor: pointer;
      }
      [inputmode] {
        width: 74px;
      }
      span {
        width: 18px;
        margin-left: -5px;
        font-size: 0.8rem;
      }
      .alert {
        margin-top: 8px;
      }
    `,
  ];

  @property({ attribute: false }) scale!: Scale;
  @property({ type: Number }) value = 0;
  @state() private refused: string | null = null;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('value')) this.refused = null;
  }

  protected override render() {
    const { scale, value, refused } = this;
    const { id, name, min, max, unit, unlimited, set, settled } = scale;
    const word = value === 0 ? unlimited : undefined;
    const shift = unlimited ? 1 : 0;
    const box = html`
      <input
        inputmode="numeric"
        autocomplete="off"
        aria-label="${name} (${unit})"
        .value=${live(word ?? String(value))}
        @focus=${(event: Event) => inputOf(event).select()}
        @change=${(event: Event) => this.#enter(inputOf(event).value)}
      />
      <span class="dim" aria-hidden="true">${word ? '' : unit}</span>
    `;
    return html`
      ${fieldRow({ id, name }, box)}
      <input
        type="range"
        id=${id}
        min=${min + shift}
        max=${max + shift}
        aria-describedby="about"
        aria-valuetext=${word ?? `${value} ${unit}`}
        .value=${live(String(word ? max + 1 : value))}
        @input=${(event: Event) => set(inputOf(event).valueAsNumber % (max + 1))}
        @change=${settled}
      />
      <small class="dim" id="about">${scale.about}</small>
      ${refused === null ? null : badNumberAlert(name, refused, scale)}
    `;
  }

  #enter(text: string): void {
    const { scale } = this;
    const value = text === scale.unlimited ? 0 : typedNumber(text, scale);
    this.refused = value === undefined ? text : null;
    // Puts the real value back in the box, even after the same mistake twice.
    this.requestUpdate();
    if (value === undefined) return;
    scale.set(value);
    scale.settled?.();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'number-slider': NumberSlider;
  }
}
