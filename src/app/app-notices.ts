import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { storageErrors, type StorageError } from '../storage/errors.ts';
import { damagedKeys, unsupportedNames } from '../storage/store/unreadable.ts';
import { AppElement } from '../ui/app-element.ts';
import { navigate } from '../ui/history.ts';
import { icon } from '../ui/icons.ts';
import { loadFailure, loadOrWarn } from '../ui/load.ts';
import { baseStyles } from '../ui/styles.ts';
import { listNames } from '../words/problems.ts';
import { t } from '../words/translate.ts';

const reloadButton = () =>
  html`<button class="quiet" @click=${() => location.reload()}>${t('common.reload')}</button>`;

function homeLink() {
  const goHome = (event: Event) => {
    event.preventDefault();
    navigate('#/');
  };
  return html`<a class="button quiet" href="#/" @click=${goHome}>${t('common.home')}</a>`;
}

type Notice = StorageError | 'notLoaded';

/** Tells of trouble with storage or the network, and of an exception, over whatever is on show. */
@customElement('app-notices')
export class AppNotices extends AppElement {
  static override styles = [
    baseStyles,
    css`
      .stack {
        position: fixed;
        z-index: 2;
        inset: auto 0 max(8px, var(--safe-bottom));
        width: min(480px, 100vw - 16px);
        margin: auto;
      }
      .alert {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: end;
        padding: 6px 4px 6px 16px;
        font-size: 0.875rem;
      }
      .alert p {
        flex: 1 1 9em;
      }
    `,
  ];

  @property({ type: Boolean }) crashed = false;
  @state() private dismissed: (symbol | undefined)[] = [];

  /** Each with the token of its latest report. */
  get #notices(): Map<Notice, symbol | undefined> {
    return new Map<Notice, symbol | undefined>(storageErrors.value).set(
      'notLoaded',
      loadFailure.value,
    );
  }

  #dismiss(notice: Notice): void {
    this.dismissed = [...this.dismissed, this.#notices.get(notice)];
  }

  /** Out of the way, the damaged values are no longer reported at every launch. */
  async #setAside(): Promise<void> {
    const repair = await loadOrWarn(import('../storage/repair.ts'));
    if (await repair?.setDamagedAside()) this.#dismiss('damaged');
  }

  protected override render() {
    return html`
      <div class="stack">
        ${[...this.#notices].map(([notice, token]) => (token && !this.dismissed.includes(token) ? this.#renderError(notice) : null))}
        ${this.crashed ? this.#renderCrash() : null}
      </div>
    `;
  }

  #renderCrash() {
    return html`
      <div class="alert" role="alert">
        <p>${t('notices.crashed')}</p>
        ${reloadButton()} ${homeLink()}
      </div>
    `;
  }

  #renderWayOn(error: Notice) {
    if (error === 'notLoaded' || error === 'unmigrated') return reloadButton();
    if (error === 'silent') return homeLink();
    if (error !== 'damaged' || damagedKeys.size === 0) return null;
    return html`<button class="quiet" @click=${() => void this.#setAside()}>
      ${t('notices.setAside')}
    </button>`;
  }

  #renderError(error: Notice) {
    const names = error === 'unsupported' ? listNames(unsupportedNames) : '';
    return html`
      <div class="alert" role="alert">
        <p>
          ${error === 'notLoaded' ? t('common.notLoaded') : t(`notices.errors.${error}`)} ${names}
        </p>
        ${this.#renderWayOn(error)}
        <button
          class="icon quiet"
          aria-label=${t('common.close')}
          @click=${() => this.#dismiss(error)}
        >
          ${icon('close')}
        </button>
      </div>
    `;
  }
}
