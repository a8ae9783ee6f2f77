import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { checkReachable, parseRelayAddress } from '../formats/online/relay-address.ts';
import { FormatError, orRefusal, type Problem } from '../formats/problem.ts';
import { AppElement } from '../ui/app-element.ts';
import { icon } from '../ui/icons.ts';
import { baseStyles } from '../ui/styles.ts';
import { describeProblem } from '../words/problems.ts';
import { t } from '../words/translate.ts';

/** Takes the address of a relay, and says what is wrong with one that will not do. */
@customElement('relay-field')
export class RelayField extends AppElement {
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
  @property({ type: Boolean }) mayBeEmpty = false;
  @property({ attribute: false }) choose!: (address: string) => void;
  @state() private problem?: Problem;
  @state() private isTaken = false;

  #submit(event: SubmitEvent): void {
    event.preventDefault();
    const typed = this.renderRoot.querySelector('input')?.value.trim() ?? '';
    const address = orRefusal(() =>
      !typed && this.mayBeEmpty ? '' : checkReachable(parseRelayAddress(typed), location.href),
    );
    this.problem = address instanceof FormatError ? address.problem : undefined;
    this.isTaken = !this.problem;
    if (!(address instanceof FormatError)) this.choose(address);
  }

  protected override render() {
    return html`
      <form class="stack" @submit=${(event: SubmitEvent) => this.#submit(event)}>
        <label for="address">${t('relay.name')}</label>
        <div class="row">
          <input
            id="address"
            inputmode="url"
            autocapitalize="off"
            spellcheck="false"
            placeholder="wss://relay.example/mqtt"
            ?required=${!this.mayBeEmpty}
            .value=${this.value}
            @input=${() => (this.isTaken = false)}
          />
          <button aria-live="polite">
            ${this.isTaken ? [icon('tick'), t('relay.saved')] : t('relay.use')}
          </button>
        </div>
        <small class="dim" ?hidden=${!this.mayBeEmpty}>${t('relay.mayBeEmpty')}</small>
        ${this.problem && html`<p class="alert" role="alert">${describeProblem(this.problem)}</p>`}
      </form>
    `;
  }
}
