import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { CODE_LENGTH, parseCode } from '../../formats/online/keys.ts';
import type { Refusal } from '../../formats/online/news.ts';
import { AppElement } from '../../ui/app-element.ts';
import { inputOf } from '../../ui/fields.ts';
import { pageHeader } from '../../ui/page-header.ts';
import { baseStyles, pageStyles } from '../../ui/styles.ts';
import { t } from '../../words/translate.ts';

/** Takes a room's code, and says why it leads nowhere if it does not. */
@customElement('code-form')
export class CodeForm extends AppElement {
  static override styles = [
    baseStyles,
    pageStyles,
    css`
      :host {
        --page-width: 420px;
      }
      form {
        margin-top: min(8dvh, 64px);
      }
      label {
        font-weight: 700;
      }
      form input[id] {
        min-height: 64px;
        font-size: 2rem;
        letter-spacing: 0.18em;
        text-align: center;
        text-transform: uppercase;
      }
    `,
  ];

  @property() typed = '';
  /** Goes to the room, if there is one. */
  @property({ attribute: false }) find!: (
    code: string,
  ) => Promise<object | Refusal | 'unreachable'>;
  @state() private problem?: Refusal | 'unreachable' | 'badCode';
  @state() private isAsking = false;

  protected override firstUpdated(): void {
    if (this.typed) void this.#submit();
    else this.renderRoot.querySelector('input')?.focus();
  }

  protected override render() {
    const { problem } = this;
    const submit = (event: Event) => {
      event.preventDefault();
      void this.#submit();
    };
    return html`
      ${pageHeader(t('online.joinTitle'))}
      <form class="card stack" @submit=${submit}>
        <label for="code">${t('online.code')}</label>
        <input
          id="code"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          enterkeyhint="go"
          maxlength=${2 * CODE_LENGTH}
          .value=${this.typed}
          @input=${(event: Event) => (this.typed = inputOf(event).value)}
        />
        ${problem && html`<p class="alert" role="alert">${t(`online.refusals.${problem}`)}</p>`}
        <button class="primary" data-start aria-disabled=${this.isAsking}>
          ${t('online.join')}
        </button>
      </form>
    `;
  }

  async #submit(): Promise<void> {
    const code = parseCode(this.typed);
    this.problem = code ? undefined : 'badCode';
    if (!code || this.isAsking) return;
    this.isAsking = true;
    const found = await this.find(code);
    this.isAsking = false;
    if (typeof found === 'string') this.problem = found;
  }
}
