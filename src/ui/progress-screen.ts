import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../words/translate.ts';
import { AppElement } from './app-element.ts';
import { goBackInstead } from './history.ts';
import { baseStyles } from './styles.ts';

/** Stands in for a screen that takes long to get ready, with a way back. */
@customElement('progress-screen')
export class ProgressScreen extends AppElement {
  static override styles = [
    baseStyles,
    css`
      .stack {
        place-content: center;
        justify-items: center;
        min-height: 100dvh;
      }
    `,
  ];

  @property() heading = '';
  /** What is being done. */
  @property() label = '';
  /** From 0 to 1. */
  @property({ type: Number }) share = 0;

  protected override render() {
    return html`
      <div class="stack">
        <h1 class="unseen">${this.heading}</h1>
        <label for="progress">${this.label}</label>
        <progress id="progress" .value=${this.share}></progress>
        <a class="button" href="#/" data-leave @click=${goBackInstead}>${t('common.cancel')}</a>
      </div>
    `;
  }
}
