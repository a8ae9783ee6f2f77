import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { AppElement } from '../components/app-element.ts';
import { icon } from '../components/icons.ts';
import { baseStyles } from '../components/styles.ts';
import { setBusy } from '../controllers/updates.ts';
import { FormatError } from '../formats/problem.ts';
import { parseRoute, type Route } from '../formats/route.ts';
import { common } from '../i18n/common.ts';
import { shellWords } from '../i18n/shell.ts';
import { onStorageTrouble, type Trouble } from '../storage/database.ts';
import './home/home-screen.ts';
import './play/play-screen.ts';
import './problem-screen.ts';

/** The screens that a first game does not need. */
const LAZY_SCREENS: Partial<Record<Route['page'] | 'match', () => Promise<unknown>>> = {
  lab: () => import('./lab/lab-screen.ts'),
  replay: () => import('./replay/replay-screen.ts'),
  versus: () => import('./versus/versus-screen.ts'),
  help: () => import('./help/help-screen.ts'),
  records: () => import('./records/records-screen.ts'),
  settings: () => import('./settings/settings-screen.ts'),
};

type Shown = Route | { page: 'problem'; error: FormatError | null };

/** Shows the screen that the address names, and any trouble with storage. */
export class OchimonoApp extends AppElement {
  static override styles = [
    baseStyles,
    css`
      .notices {
        position: fixed;
        z-index: 2;
        inset: auto 0 max(8px, var(--safe-bottom));
        width: min(480px, 100vw - 16px);
        margin: auto;
      }
      .alert {
        display: flex;
        align-items: center;
        padding: 6px 4px 6px 16px;
        font-size: 0.875rem;
      }
      .alert p {
        flex: 1;
      }
    `,
  ];

  @state() private shown?: Shown;
  @state() private troubles: Trouble[] = [];
  #visits = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    const follow = ({ newURL }: HashChangeEvent) => {
      // The address may have been put back already, as when Back only pauses.
      if (newURL === location.href) void this.#navigate();
    };
    addEventListener('hashchange', follow, { signal: this.connection });
    onStorageTrouble((trouble) => (this.troubles = [...this.troubles, trouble]));
    void this.#navigate();
  }

  async #navigate(): Promise<void> {
    const visit = ++this.#visits;
    let shown: Shown;
    try {
      shown = parseRoute(location.hash);
      await LAZY_SCREENS['rival' in shown ? 'match' : shown.page]?.();
    } catch (error) {
      shown = { page: 'problem', error: error instanceof FormatError ? error : null };
    }
    if (visit !== this.#visits) return;
    this.shown = shown;
    await this.updateComplete;
    scrollTo(0, 0);
    setBusy(shown.page !== 'home');
  }

  protected override render() {
    const { shown } = this;
    return html`
      <main>${shown ? keyed(shown, this.#renderScreen(shown)) : html`<slot></slot>`}</main>
      <div class="notices stack">
        ${this.troubles.map((trouble) => this.#renderTrouble(trouble))}
      </div>
    `;
  }

  #renderScreen(shown: Shown) {
    switch (shown.page) {
      case 'home':
        return html`<home-screen></home-screen>`;
      case 'play':
        return shown.rival
          ? html`<match-screen .route=${shown}></match-screen>`
          : html`<play-screen .route=${shown}></play-screen>`;
      case 'versus':
        return html`<versus-screen></versus-screen>`;
      case 'lab':
        return html`<lab-screen .route=${shown}></lab-screen>`;
      case 'replay':
        return html`<replay-screen .route=${shown}></replay-screen>`;
      case 'settings':
        return html`<settings-screen></settings-screen>`;
      case 'records':
        return html`<records-screen></records-screen>`;
      case 'help':
        return html`<help-screen .game=${shown.game}></help-screen>`;
      case 'problem':
        return html`<problem-screen .problem=${shown.error?.problem}></problem-screen>`;
    }
  }

  #renderTrouble(trouble: Trouble) {
    const dismiss = () => (this.troubles = this.troubles.filter((each) => each !== trouble));
    return html`
      <div class="alert" role="alert">
        <p>${shellWords().trouble[trouble]}</p>
        <button class="icon quiet" aria-label=${common().close} @click=${dismiss}>
          ${icon('close')}
        </button>
      </div>
    `;
  }
}
