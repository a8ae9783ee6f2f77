import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { RoomLink } from '../../formats/online/room-link.ts';
import { settings } from '../../storage/settings.ts';
import { AppElement } from '../../ui/app-element.ts';
import { linkButton } from '../../ui/buttons.ts';
import { navigate, updateEntry } from '../../ui/history.ts';
import { pageHeader } from '../../ui/page-header.ts';
import { isInstalled, isIos } from '../../ui/platform.ts';
import { pageStyles } from '../../ui/styles.ts';
import { namedServers, thisSite, type Site } from '../../widgets/servers.ts';
import { t } from '../../words/translate.ts';
import { Joining, movingWarning } from './joining.ts';
import { syncStyles } from './styles.ts';

/** The page of a pairing link. Nothing is sent until Pair is pressed, so a preview cannot use the link up. */
@customElement('pair-screen')
export class PairScreen extends AppElement {
  static override styles = [
    syncStyles,
    pageStyles,
    css`
      :host {
        --page-width: 480px;
      }
      section.card {
        margin-top: clamp(0px, 20dvh - 110px, 64px);
        gap: 14px;
      }
      section button.primary {
        min-height: 56px;
        font-size: 1.25rem;
      }
    `,
  ];

  @property({ attribute: false }) link!: RoomLink;
  @property({ attribute: false }) site!: Site;
  readonly #joining = new Joining();

  get #server(): string {
    return this.link.server ?? thisSite();
  }

  async #pair(): Promise<void> {
    const { link, site } = this;
    if (this.#joining.attempt.isUnderWay) return;
    // Now, since an entry cannot be changed once the player has left it.
    const address = location.href;
    updateEntry({}, '#/sync');
    await this.#joining.join(this.#server, { kind: 'link', link }, () => {
      // The rated player that comes along can be played only at that server.
      if (link.server && !site.hasServer && namedServers().length === 0)
        settings.change({ relay: link.server });
      if (this.isConnected) navigate('#/sync', 'replace');
    });
    if (this.isConnected && this.#joining.attempt.failure) updateEntry({}, address);
  }

  protected override render() {
    const { attempt } = this.#joining;
    return html`
      ${pageHeader(t('sync.title'))}
      <section class="card stack">
        <h2>${t('sync.pairAsk')}</h2>
        <p>${t('sync.pairAbout')}</p>
        <p>${t('sync.onlyYourOwn')}</p>
        ${movingWarning(this.#server)}
        ${isIos() && !isInstalled() ? html`<p class="dim">${t('sync.appIsApart')}</p>` : null}
        ${attempt.renderFailure()}
        <button
          class="primary"
          data-start
          aria-disabled=${attempt.isUnderWay}
          @click=${() => void this.#pair()}
        >
          ${t('sync.pair')}
        </button>
        ${attempt.failure ? linkButton(t('sync.open'), '#/sync') : null}
      </section>
    `;
  }
}
