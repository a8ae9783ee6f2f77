import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Guest, Offer } from '../../sync/pairing.ts';
import { AppElement } from '../../ui/app-element.ts';
import { button } from '../../ui/buttons.ts';
import { t } from '../../words/translate.ts';
import { syncStyles } from './styles.ts';

/** Asks whether both devices show the same digits, which proves that nobody has come between them. */
@customElement('pairing-digits')
export class PairingDigits extends AppElement {
  static override styles = [
    syncStyles,
    css`
      :host {
        text-align: center;
      }
      strong {
        display: block;
        font-size: min(3rem, 14vw);
        font-variant-numeric: tabular-nums;
        font-weight: 800;
        letter-spacing: 0.06em;
      }
    `,
  ];

  @property({ attribute: false }) party!: Offer | Guest;

  /** On the question and not on a button, so that a stray Enter confirms nothing. */
  protected override firstUpdated(): void {
    this.renderRoot.querySelector('p')?.focus();
  }

  protected override render() {
    const { party } = this;
    const { digits = '', isConfirmed } = party;
    return html`
      <div class="stack">
        <p tabindex="-1">
          ${t('sync.sameDigits')} <strong>${digits.slice(0, 3)} ${digits.slice(3)}</strong>
        </p>
        <p class="dim" role="status">
          ${isConfirmed ? t('sync.confirmThere') : t('sync.onlyYourOwn')}
        </p>
        <button class="primary" aria-disabled=${isConfirmed} @click=${() => party.confirm()}>
          ${t('sync.same')}
        </button>
        ${button(t('sync.differ'), () => void party.cancel())}
      </div>
    `;
  }
}
