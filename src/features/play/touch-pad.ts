import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Controls } from '../../input/controls.ts';
import { settings } from '../../storage/settings.ts';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icons.ts';
import { baseStyles } from '../../ui/styles.ts';
import { common } from '../../ui/words/common.ts';

const MOVES = ['left', 'right', 'down'] as const;
const TURNS = ['drop', 'ccw', 'cw'] as const;

/** The on-screen buttons. The turns go under the chosen hand. */
@customElement('touch-pad')
export class TouchPad extends AppElement {
  static override styles = [
    baseStyles,
    css`
      :host,
      div {
        display: flex;
        justify-content: space-between;
        gap: 5px;
      }
      div {
        flex: 0 1 var(--pad-side, 50%);
        flex-wrap: var(--pad-wrap, nowrap);
        pointer-events: auto;
      }
      button {
        flex: 1 1 44px;
        padding: 0;
        touch-action: none;
      }
    `,
  ];

  @property({ attribute: false }) controls?: Controls;

  protected override render() {
    const sides = settings.value.buttons === 'left' ? [TURNS, MOVES] : [MOVES, TURNS];
    return sides.map(
      (actions) => html`<div>${actions.map((action) => this.#renderButton(action))}</div>`,
    );
  }

  #renderButton(action: (typeof MOVES | typeof TURNS)[number]) {
    const press = ({ timeStamp }: Event) => this.controls?.press(action, timeStamp);
    const release = ({ timeStamp }: Event) => this.controls?.release(action, timeStamp);
    // A screen reader or switch sends a click with no pointer behind it.
    const click = (event: MouseEvent) => {
      if (event.detail > 0) return;
      press(event);
      release(event);
    };
    return html`
      <button
        aria-label=${common().controls[action]}
        @pointerdown=${press}
        @pointerup=${release}
        @pointerleave=${release}
        @pointercancel=${release}
        @click=${click}
      >
        ${icon(action)}
      </button>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'touch-pad': TouchPad;
  }
}
