import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { checkReachable, parseServerAddress } from '../formats/online/server-address.ts';
import { FormatError, orRefusal, type Problem } from '../formats/problem.ts';
import { AppElement } from '../ui/app-element.ts';
import { icon } from '../ui/icons.ts';
import { baseStyles } from '../ui/styles.ts';
import { describeProblem } from '../words/problems.ts';
import { t } from '../words/translate.ts';

/** Takes the address of a server, and says what is wrong with one that will not do. */
@customElement('server-field')
export class ServerField extends AppElement {
  static override styles = [
    baseStyles,
    css`
      form.stack {
        gap: 6px;
      }
      label {
        font-weight: 700;
      }
      .row input {
        flex: 1 1 0;
        font-weight: 400;
      }
      .row button {
        flex: none;
      }
    `,
  ];

  @property() value = '';
  @property({ attribute: false }) choose!: (address: string) => void;
  @state() private problem?: Problem;
  @state() private isTaken = false;

  #submit(event: SubmitEvent): void {
    event.preventDefault();
    const typed = this.renderRoot.querySelector('input')?.value.trim() ?? '';
    const address = orRefusal(
      () => typed && checkReachable(parseServerAddress(typed), location.href),
    );
    this.problem = address instanceof FormatError ? address.problem : undefined;
    this.isTaken = !this.problem;
    if (!(address instanceof FormatError)) this.choose(address);
  }

  protected override render() {
    return html`
      <form class="stack" @submit=${(event: SubmitEvent) => this.#submit(event)}>
        <label for="address">${t('server.name')}</label>
        <div class="row">
          <input
            id="address"
            inputmode="url"
            autocapitalize="off"
            spellcheck="false"
            placeholder="https://play.example"
            .value=${this.value}
            @input=${() => (this.isTaken = false)}
          />
          <button aria-live="polite">
            ${this.isTaken ? [icon('tick'), t('server.saved')] : t('server.use')}
          </button>
        </div>
        <small class="dim">${t('server.mayBeEmpty')}</small>
        ${this.problem && html`<p class="alert" role="alert">${describeProblem(this.problem)}</p>`}
      </form>
    `;
  }
}
