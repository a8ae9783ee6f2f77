import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { View } from '../../sync/view.ts';
import { AppElement } from '../../ui/app-element.ts';
import { button } from '../../ui/buttons.ts';
import '../../ui/share-button.ts';
import { saveFile } from '../../ui/share.ts';
import { t } from '../../words/translate.ts';
import { syncStyles } from './styles.ts';

/** The recovery code, with the ways to keep it. */
@customElement('recovery-code')
export class RecoveryCode extends AppElement {
  static override styles = [
    syncStyles,
    css`
      .dim {
        font-size: 0.875rem;
      }
      code {
        padding: 12px;
        border-radius: 14px;
        box-shadow: inset 0 0 0 2px var(--chip);
        font: 700 1.15rem / 1.5 monospace;
        text-align: center;
        text-wrap: balance;
        user-select: all;
      }
    `,
  ];

  @property({ attribute: false }) view!: View;

  #save(): void {
    const { recoveryCode: code, server } = this.view;
    // The mark makes old editors read it as UTF-8.
    const text = `\ufeff${t('sync.codeFile', { code, server })}\n`;
    void saveFile('ochimono-recovery-code.txt', new Blob([text], { type: 'text/plain' }));
  }

  protected override render() {
    const { recoveryCode } = this.view;
    return html`
      <div class="stack">
        <p class="dim">${t('sync.recoveryAbout')}</p>
        <code translate="no">${recoveryCode}</code>
        <div class="row">
          <share-button
            onlyCopies
            .label=${t('online.copy')}
            .content=${{ text: recoveryCode }}
          ></share-button>
          ${button(t('sync.saveCode'), () => this.#save())}
        </div>
      </div>
    `;
  }
}
