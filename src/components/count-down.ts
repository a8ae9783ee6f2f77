import { css, html, LitElement } from 'lit';
import { customElement, property } from 'lit/decorators.js';

const STEP_MS = 500;
const MOST_STEPS = 3;

/** Counts down to `ms` after the moment it appears. */
@customElement('count-down')
export class CountDown extends LitElement {
  static override styles = css`
    :host {
      display: grid;
      place-items: center;
      pointer-events: none;
    }
    span {
      grid-area: 1 / 1;
      color: #f6f1ff;
      font-size: 4.5em;
      font-weight: 800;
      text-shadow: 0 2px 18px #0c0a1a;
      visibility: hidden;
      animation: step ease-out;
    }
    @keyframes step {
      from {
        visibility: visible;
        scale: calc(1 + 0.4 * var(--motion));
      }
      40% {
        scale: 1;
      }
      to {
        visibility: visible;
      }
    }
  `;

  @property({ type: Number }) ms = 0;

  protected override render() {
    const steps = Math.min(MOST_STEPS, Math.ceil(this.ms / STEP_MS));
    return Array.from(
      { length: steps },
      (_, i) =>
        html`<span
          aria-hidden="true"
          style="animation-duration: ${STEP_MS}ms; animation-delay: ${this.ms - (steps - i) * STEP_MS}ms"
          >${steps - i}</span
        >`,
    );
  }
}
