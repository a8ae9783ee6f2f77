import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../components/app-element.ts';
import { baseStyles, pageStyles } from '../components/styles.ts';
import type { Problem } from '../formats/problem.ts';
import { common } from '../i18n/common.ts';
import { describeProblem } from '../i18n/problems.ts';
import { shellWords } from '../i18n/shell.ts';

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
    const t = shellWords();
    return html`
      <h1>${t.cannotOpen}</h1>
      <p class="alert" role="alert">
        ${this.problem ? describeProblem(this.problem) : t.notLoaded}
      </p>
      ${this.problem ? null : html`<button @click=${() => location.reload()}>${t.reload}</button>`}
      <a class="button primary" href="#/">${common().home}</a>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'problem-screen': ProblemScreen;
  }
}
