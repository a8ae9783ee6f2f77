import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { AppElement } from '../../ui/app-element.ts';
import { backLink, pageHeader } from '../../ui/page-header.ts';
import { baseStyles, pageStyles } from '../../ui/styles.ts';
import { common } from '../../ui/words/common.ts';
import './backup/backup-section.ts';
import './settings-form.ts';

@customElement('settings-screen')
export class SettingsScreen extends AppElement {
  static override styles = [baseStyles, pageStyles];

  protected override render() {
    return html`
      ${pageHeader(common().settings, backLink())}
      <div class="stack"><settings-form></settings-form><backup-section></backup-section></div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'settings-screen': SettingsScreen;
  }
}
