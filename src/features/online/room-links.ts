import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { encode } from 'uqr';
import { isLoopback } from '../../formats/online/relay-address.ts';
import { AppElement } from '../../ui/app-element.ts';
import { inputOf } from '../../ui/fields.ts';
import '../../ui/share-button.ts';
import { baseStyles } from '../../ui/styles.ts';
import { t } from '../../words/translate.ts';

/** The light margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

function qrCode(text: string, label: string) {
  const { data, size } = encode(text, { border: QUIET_ZONE });
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return html`<svg role="img" aria-label=${label} viewBox="0 0 ${size} ${size}">
    <path d=${modules.join('')} />
  </svg>`;
}

const linkField = (label: string, url: string) => html`
  <div class="link">
    <label>
      <small class="dim">${label}</small>
      <input readonly .value=${url} @focus=${(event: Event) => inputOf(event).select()} />
    </label>
    <share-button onlyCopies .label=${t('online.copy')} .content=${{ url }}></share-button>
  </div>
`;

/** A room's invitation, until it has been taken up, and its link for watching. */
@customElement('room-links')
export class RoomLinks extends AppElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: block;
      }
      .card {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: center;
        gap: 12px 20px;
        padding: 14px 16px;
      }
      svg {
        width: 212px;
        border-radius: 14px;
        background: #fff;
        fill: #000;
        shape-rendering: crispEdges;
        forced-color-adjust: none;
      }
      .stack {
        flex: 1 1 240px;
        gap: 6px;
      }
      .link {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        align-items: end;
        gap: 8px;
      }
      .link input[readonly] {
        width: 100%;
        padding: 0 12px;
        font-weight: 400;
        text-overflow: ellipsis;
      }
      .alert {
        width: 100%;
        font-size: 0.875rem;
      }
    `,
  ];

  @property() invitation?: string;
  @property() watch = '';
  /** The one that the links name. */
  @property() relay = '';

  protected override render() {
    const { invitation } = this;
    const isLocal = isLoopback(this.watch) || isLoopback(this.relay);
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
              ${linkField(t('online.invitation'), invitation)}`
          }
          ${linkField(t('online.watchLink'), this.watch)}
        </div>
        ${invitation && isLocal ? html`<p class="alert">${t('online.onlyHere')}</p>` : null}
      </section>
    `;
  }
}
