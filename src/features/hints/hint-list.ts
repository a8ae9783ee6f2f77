import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Choice } from '../../bots/bot.ts';
import type { GameName } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';
import { AppElement } from '../../ui/app-element.ts';
import { baseStyles } from '../../ui/styles.ts';
import { nameOf } from '../../ui/words/captions.ts';
import type { Hints } from './hints.ts';
import { hintWords } from './words.ts';

/** Says what each of the bot's suggestions leads to, and picks the one to stand out. */
@customElement('hint-list')
export class HintList extends AppElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        flex-direction: var(--hint-direction, row);
        justify-content: center;
        gap: 4px;
        font-size: max(11px, 0.75em);
        line-height: 1.15;
      }
      button {
        flex: 1 1 0;
        justify-content: start;
        gap: 5px;
        padding: 0 4px 0 6px;
        font-weight: 600;
        text-align: start;
      }
      b {
        flex: none;
        width: 1.6em;
        border-radius: 50%;
        box-shadow: inset 0 0 0 1.5px;
        line-height: 1.6;
        text-align: center;
      }
      p {
        text-align: center;
      }
    `,
  ];

  /** It changes in place, so every render of the screen is passed on. */
  @property({ attribute: false, hasChanged: () => true }) hints!: Hints;
  @property() game: GameName = 'lines';

  protected override render() {
    const t = hintWords();
    const { state, chosen } = this.hints;
    const { widths, heights } = SPECS[this.game];
    if (state === 'off') return null;
    if (state === 'thinking') return html`<p class="dim" role="status">${t.thinking}</p>`;
    if (!Array.isArray(state))
      return html`<p role="alert">${t.refusals[state](widths.initial, heights.initial)}</p>`;
    return state.map(
      (choice, index) => html`
        <button aria-pressed=${index === chosen} @click=${() => this.hints.choose(index)}>
          <b>${index + 1}</b> ${describe(choice)}
        </button>
      `,
    );
  }
}

function describe({ placement, now, later }: Choice): string {
  const t = hintWords();
  const outcome = nameOf(now) || (nameOf(later) ? t.towards(nameOf(later)) : t.builds);
  return placement.hold ? `${t.useHold} · ${outcome}` : outcome;
}

declare global {
  interface HTMLElementTagNameMap {
    'hint-list': HintList;
  }
}
