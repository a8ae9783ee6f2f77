import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Problem } from '../formats/problem.ts';
import { describeProblem } from '../words/problems.ts';
import { t } from '../words/translate.ts';
import { AppElement } from './app-element.ts';
import { pageTitle } from './page-header.ts';
import { baseStyles, pageStyles } from './styles.ts';

/** Says why an address could not be opened. Without a `problem`, its screen failed to load. */
@customElement('problem-screen')
export class ProblemScreen extends AppElement {
  static override styles = [
    baseStyles,
    pageStyles,
    css`
      :host {
        --page-width: 440px;
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-content: center;
        gap: 16px;
      }
    `,
  ];

  @property({ attribute: false }) problem?: Problem;

  protected override render() {
    const { problem } = this;
    return html`
      <h1>${pageTitle(t('common.cannotOpen'))}</h1>
      <p class="alert" role="alert">
        ${problem ? describeProblem(problem) : t('common.notLoaded')}
      </p>
      ${problem ? null : html`<button @click=${() => location.reload()}>${t('common.reload')}</button>`}
      <a class="button primary" href="#/">${t('common.home')}</a>
    `;
  }
}
