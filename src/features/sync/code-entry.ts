import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { FormatError, orRefusal, type Problem } from '../../formats/problem.ts';
import { makePairingAddress, parseEntered } from '../../formats/sync/codes.ts';
import { AppElement } from '../../ui/app-element.ts';
import { inputOf } from '../../ui/fields.ts';
import { navigate } from '../../ui/history.ts';
import { ownServer } from '../../widgets/servers.ts';
import { describeProblem } from '../../words/problems.ts';
import { t } from '../../words/translate.ts';
import { Joining, movingWarning } from './joining.ts';
import './pairing-digits.ts';
import { syncStyles } from './styles.ts';

/** One field for a short code, a recovery code or a pairing link. */
@customElement('code-entry')
export class CodeEntry extends AppElement {
  static override styles = [
    syncStyles,
    css`
      label {
        font-weight: 700;
      }
      form input[id] {
        min-height: 56px;
        font-size: 1.25rem;
      }
      .dim {
        font-size: 0.875rem;
      }
    `,
  ];

  @property({ attribute: false }) done!: () => void;
  @state() private problem?: Problem;
  @state() private joining = new Joining();
  #typed = '';

  override connectedCallback(): void {
    super.connectedCallback();
    this.untilDisconnected(() => void this.joining.guest?.cancel());
  }

  protected override firstUpdated(): void {
    // After the dialog around it has taken the focus for itself.
    setTimeout(() => this.renderRoot.querySelector('input')?.focus());
  }

  /** A code whose device never answers must not stand in the way of the next. */
  #edit(typed: string): void {
    this.#typed = typed;
    if (!this.joining.guest) return;
    void this.joining.guest.cancel();
    this.joining = new Joining();
  }

  #submit(event: Event): void {
    event.preventDefault();
    const entered = orRefusal(() => parseEntered(this.#typed));
    this.problem = entered instanceof FormatError ? entered.problem : undefined;
    if (entered instanceof FormatError) return;
    if (entered.kind === 'link') navigate(makePairingAddress(entered.link), 'replace');
    else void this.joining.join(ownServer(), entered, () => this.isConnected && this.done());
  }

  protected override render() {
    const { problem } = this;
    const { guest, attempt } = this.joining;
    if (guest?.digits) return html`<pairing-digits .party=${guest}></pairing-digits>`;
    return html`
      <form class="stack" @submit=${(event: Event) => this.#submit(event)}>
        <label for="code">${t('sync.codeOrLink')}</label>
        <input
          id="code"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          enterkeyhint="go"
          aria-describedby="about"
          .value=${this.#typed}
          @input=${(event: Event) => this.#edit(inputOf(event).value)}
        />
        <small class="dim" id="about" role="status"
          >${guest ? t('sync.awaitingOther') : t('sync.codeAbout')}</small
        >
        ${movingWarning(ownServer())}
        ${problem ? html`<p class="alert" role="alert">${describeProblem(problem)}</p>` : attempt.renderFailure()}
        <button class="primary" aria-disabled=${attempt.isUnderWay}>${t('sync.useCode')}</button>
      </form>
    `;
  }
}
