import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { isLoopback } from '../../formats/online/server-address.ts';
import { AppElement } from '../../ui/app-element.ts';
import { copyField, linkCardStyles, qrCode } from '../../widgets/link-card.ts';
import { t } from '../../words/translate.ts';
import { adding, type Invitation } from './adding.ts';
import './pairing-digits.ts';
import { syncStyles } from './styles.ts';

/** The three ways in for a new device: a QR code, a link and a short code. */
@customElement('offer-card')
export class OfferCard extends AppElement {
  static override styles = [
    syncStyles,
    linkCardStyles,
    css`
      :host {
        scroll-margin: 12px;
      }
      .card > :is(header, footer, pairing-digits) {
        display: grid;
        width: 100%;
        gap: 6px;
      }
      header p,
      footer p {
        font-size: 0.875rem;
      }
      footer .link input[readonly] {
        font-size: 1.5rem;
        font-weight: 800;
        letter-spacing: 0.15em;
      }
    `,
  ];

  @property({ attribute: false }) invitation!: Invitation;

  override connectedCallback(): void {
    super.connectedCallback();
    const { offer } = this.invitation;
    offer.wake();
    this.untilDisconnected(() => offer.rest());
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('h2')?.focus({ preventScroll: true });
    this.scrollIntoView({ block: 'nearest' });
  }

  protected override render() {
    const { offer, link } = this.invitation;
    if (offer.digits)
      return html`<section class="card">
        <pairing-digits .party=${offer}></pairing-digits>
      </section>`;
    const isLocal =
      isLoopback(link) || (!location.href.startsWith(offer.server) && isLoopback(offer.server));
    return html`
      <section class="card">
        <header>
          <h2 tabindex="-1">${t('sync.onOtherDevice')}</h2>
          <p class="dim">${t('sync.scanOrOpen')}</p>
        </header>
        ${qrCode(link, t('sync.qrCode'))}
        <div class="stack">
          ${copyField(t('sync.link'), link)}
          <share-button .label=${t('online.send')} .content=${{ url: link }}></share-button>
        </div>
        ${isLocal ? html`<p class="alert">${t('sync.onlyHere')}</p>` : null}
        <footer>
          ${copyField(t('sync.shortCode'), offer.code)}
          <p class="dim">${t('sync.shortCodeAbout')}</p>
          <button class="quiet" @click=${() => adding.cancel()}>${t('common.cancel')}</button>
        </footer>
      </section>
    `;
  }
}
