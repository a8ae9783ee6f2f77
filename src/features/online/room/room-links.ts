import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { isLoopback } from '../../../formats/online/server-address.ts';
import { AppElement } from '../../../ui/app-element.ts';
import '../../../ui/share-button.ts';
import { baseStyles } from '../../../ui/styles.ts';
import { copyField, linkCardStyles, qrCode } from '../../../widgets/link-card.ts';
import { t } from '../../../words/translate.ts';
import type { Session } from './session.ts';

/** The ways into a room. Someone who only watches has only the watch link. */
@customElement('room-links')
export class RoomLinks extends AppElement {
  static override styles = [baseStyles, linkCardStyles];

  @property({ attribute: false }) session!: Session;

  protected override render() {
    const { links, client, watchLink } = this.session;
    const { invitation, watch } = links;
    const isLocal = isLoopback(watch) || isLoopback(watchLink.server ?? watch);
    return html`
      <section class="card">
        ${invitation && qrCode(invitation, t('online.qrCode'))}
        <div class="stack">
          ${
            invitation &&
            html`<share-button
                isPrimary
                .label=${t('online.send')}
                .content=${{ text: t('online.invitationText'), url: invitation }}
              ></share-button>
              ${copyField(t('online.code'), client.you?.code ?? '')}
              ${copyField(t('online.invitation'), invitation)}`
          }
          ${copyField(t('online.watchLink'), watch)}
        </div>
        ${invitation && isLocal ? html`<p class="alert">${t('online.onlyHere')}</p>` : null}
      </section>
    `;
  }
}
