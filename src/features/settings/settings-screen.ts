import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { AppElement } from '../../ui/app-element.ts';
import { linkButton } from '../../ui/buttons.ts';
import { backLink, pageHeader } from '../../ui/page-header.ts';
import { baseStyles, pageStyles } from '../../ui/styles.ts';
import { railStyles, tabBar, tabletStyles } from '../../ui/tab-bar.ts';
import { t } from '../../words/translate.ts';
import './backup/backup-section.ts';
import './settings-form.ts';

@customElement('settings-screen')
export class SettingsScreen extends AppElement {
  static override styles = [baseStyles, pageStyles, tabletStyles, railStyles];

  protected override render() {
    return html`
      ${tabBar('settings')} ${pageHeader(t('tabs.settings'), backLink())}
      <settings-form>
        <div slot="handling">
          <div class="row">${linkButton(t('import.fromSettings'), '#/import')}</div>
        </div>
        <section class="card stack">
          <h2>${t('sync.title')}</h2>
          <p class="dim">${t('sync.about')}</p>
          ${linkButton(t('sync.open'), '#/sync')}
        </section>
        <backup-section></backup-section>
      </settings-form>
    `;
  }
}
