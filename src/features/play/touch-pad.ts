import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Action } from '../../engine/action.ts';
import type { Controls } from '../../input/controls.ts';
import { settings } from '../../storage/settings.ts';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icons.ts';
import { baseStyles } from '../../ui/styles.ts';
import { t } from '../../words/translate.ts';

const MOVES = ['left', 'right', 'down'] as const;
const TURNS = ['hold', 'drop', 'ccw', 'cw'] as const;

type Button = (typeof MOVES | typeof TURNS)[number];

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
        /* Seven buttons fill the narrowest phone. */
        gap: clamp(1px, (100cqw - 312px) / 12, 5px);
      }
      div {
        flex: var(--buttons) 1 0;
        max-width: var(--pad-side, none);
        flex-wrap: var(--pad-wrap, nowrap);
        pointer-events: auto;
      }
      button {
        flex: 1 1 44px;
        padding: 0;
        /* A thumb finds these without a look, so they stand out in every theme. */
        box-shadow: inset 0 0 0 1.5px var(--dim);
        touch-action: none;
      }
    `,
  ];

  @property({ attribute: false }) controls?: Controls;
  /** Those that the rules have. */
  @property({ attribute: false }) actions: readonly Action[] = [];

  protected override render() {
    const turns = TURNS.filter((action) => this.actions.includes(action));
    const sides = settings.value.buttons === 'left' ? [turns, [...MOVES]] : [[...MOVES], turns];
    return sides.map(
      (actions) =>
        html`<div style="--buttons: ${actions.length}">
          ${actions.map((action) => this.#renderButton(action))}
        </div>`,
    );
  }

  #renderButton(action: Button) {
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
        aria-label=${t(`controls.${action}`)}
        data-acts-on-touch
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
