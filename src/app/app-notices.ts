import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { onSilenceEnded, onStorageError, type StorageError } from '../storage/database.ts';
import { damagedKeys, unsupportedNames } from '../storage/unreadable.ts';
import { AppElement } from '../ui/app-element.ts';
import { icon } from '../ui/icons.ts';
import { navigate } from '../ui/navigate.ts';
import { baseStyles } from '../ui/styles.ts';
import { common } from '../ui/words/common.ts';
import { listNames } from '../ui/words/problems.ts';
import { noticeWords } from './words.ts';

/** Tells of trouble with storage, and of an exception, over whatever screen is on show. */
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
        align-items: center;
        padding: 6px 4px 6px 16px;
        font-size: 0.875rem;
      }
      .alert p {
        flex: 1;
      }
    `,
  ];

  @property({ type: Boolean }) crashed = false;
  @state() private errors: StorageError[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    onStorageError((error) => (this.errors = [...this.errors, error]));
    onSilenceEnded(() => this.#dismiss('silent'));
  }

  #dismiss(error: StorageError): void {
    this.errors = this.errors.filter((each) => each !== error);
  }

  /** Out of the way, the damaged values are no longer reported at every launch. */
  async #quarantine(): Promise<void> {
    const { quarantineDamaged } = await import('../storage/repair.ts');
    await quarantineDamaged();
    this.#dismiss('damaged');
  }

  protected override render() {
    return html`
      <div class="stack">
        ${this.errors.map((error) => this.#renderError(error))}
        ${this.crashed ? this.#renderCrash() : null}
      </div>
    `;
  }

  #renderCrash() {
    const goHome = (event: Event) => {
      event.preventDefault();
      navigate('#/');
    };
    return html`
      <div class="alert" role="alert">
        <p>${noticeWords().crashed}</p>
        <button class="quiet" @click=${() => location.reload()}>${common().reload}</button>
        <a class="button quiet" href="#/" @click=${goHome}>${common().home}</a>
      </div>
    `;
  }

  #renderError(error: StorageError) {
    const t = noticeWords();
    const names = error === 'unsupported' ? listNames(unsupportedNames) : '';
    return html`
      <div class="alert" role="alert">
        <p>${t.errors[error]} ${names}</p>
        ${error === 'damaged' && damagedKeys.size > 0 ? html`<button class="quiet" @click=${() => void this.#quarantine()}>${t.quarantine}</button>` : null}
        <button
          class="icon quiet"
          aria-label=${common().close}
          @click=${() => this.#dismiss(error)}
        >
          ${icon('close')}
        </button>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'app-notices': AppNotices;
  }
}
