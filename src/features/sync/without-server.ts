import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../ui/app-element.ts';
import { linkButton } from '../../ui/buttons.ts';
import { backLink, pageHeader } from '../../ui/page-header.ts';
import { tabBar } from '../../ui/tab-bar.ts';
import { t } from '../../words/translate.ts';
import { backupSection } from '../settings/index.ts';
import { syncPageStyles } from './styles.ts';

/** Says why there is no sync, and offers the backup file instead. */
@customElement('without-server')
export class WithoutServer extends AppElement {
  static override styles = syncPageStyles;

  @property() lack: 'offline' | 'noServer' = 'noServer';

  protected override render() {
    return html`
      ${tabBar('you')} ${pageHeader(t('sync.title'), backLink())}
      <div class="stack">
        <section class="card stack">
          <p class="lede" role="alert">${t(`sync.${this.lack}`)}</p>
          ${this.lack === 'noServer' ? linkButton(t('sync.nameServer'), '#/settings') : null}
        </section>
        ${backupSection()}
      </div>
    `;
  }
}
