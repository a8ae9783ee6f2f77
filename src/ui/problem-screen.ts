import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { AppElement } from './app-element.ts';
import { baseStyles, pageStyles } from './styles.ts';
import { pageTitle } from './page-title.ts';
import type { Problem } from '../formats/problem.ts';
import { common } from './words/common.ts';
import { shellWords } from '../features/home/words.ts';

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
  /** Fetched apart, so that a first game need not wait for it. Null if that failed. */
  @state() private describe?: ((problem: Problem) => string) | null;

  override connectedCallback(): void {
    super.connectedCallback();
    import('./words/problems.ts').then(
      ({ describeProblem }) => (this.describe = describeProblem),
      () => (this.describe = null),
    );
  }

  protected override render() {
    const { problem, describe } = this;
    if (problem && describe === undefined) return null;
    const t = shellWords();
    const cause = problem && describe?.(problem);
    return html`
      <h1>${pageTitle(t.cannotOpen)}</h1>
      <p class="alert" role="alert">${cause ?? t.notLoaded}</p>
      ${cause ? null : html`<button @click=${() => location.reload()}>${t.reload}</button>`}
      <a class="button primary" href="#/">${common().home}</a>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'problem-screen': ProblemScreen;
  }
}
