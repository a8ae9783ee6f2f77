import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { t } from '../words/translate.ts';
import { AppElement } from './app-element.ts';
import { icon } from './icons.ts';
import './modal-sheet.ts';
import { offerToSystem } from './share.ts';
import { baseStyles } from './styles.ts';

const COPIED_MS = 2000;

/** Shares by the best way there is: the system's sheet, the clipboard, or a field to copy from. */
@customElement('share-button')
export class ShareButton extends AppElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
      }
    `,
  ];

  /** "Share" unless given. */
  @property() label?: string;
  /** Where there is a link, it alone is copied, so that it can be pasted as an address. */
  @property({ attribute: false }) content: Pick<ShareData, 'text' | 'url'> = {};
  @property({ type: Boolean }) isPrimary = false;
  /** Leaves out the system's sheet. */
  @property({ type: Boolean }) onlyCopies = false;
  @state() private isCopied = false;
  @state() private toCopyByHand: string | null = null;
  #timer?: number;

  async #share(): Promise<void> {
    const shared = this.content;
    if (!this.onlyCopies && (await offerToSystem(shared))) return;
    const text = shared.url ?? shared.text ?? '';
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Plain http has no clipboard, and elsewhere it may be refused.
      return this.#showField(text);
    }
    this.isCopied = true;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => (this.isCopied = false), COPIED_MS);
  }

  async #showField(text: string): Promise<void> {
    this.toCopyByHand = text;
    await this.updateComplete;
    await this.renderRoot.querySelector('modal-sheet')?.updateComplete;
    this.renderRoot.querySelector('textarea')?.focus();
  }

  protected override render() {
    const { isCopied, toCopyByHand } = this;
    return html`
      <button class=${this.isPrimary ? 'primary' : ''} @click=${() => void this.#share()}>
        ${isCopied ? icon('tick') : this.onlyCopies ? null : icon('share')}
        <span aria-live="polite"
          >${isCopied ? t('share.copied') : (this.label ?? t('share.share'))}</span
        >
      </button>
      ${toCopyByHand === null ? null : this.#renderField(toCopyByHand)}
    `;
  }

  #renderField(text: string) {
    // Its keys are for copying and closing, not for a game that listens behind it.
    return html`
      <modal-sheet
        heading=${t('share.copyThis')}
        @close=${() => (this.toCopyByHand = null)}
        @keydown=${(event: Event) => event.stopPropagation()}
      >
        <textarea
          readonly
          rows="4"
          aria-label=${t('share.copyThis')}
          .value=${text}
          @focus=${({ target }: { target: HTMLTextAreaElement }) => target.select()}
        ></textarea>
      </modal-sheet>
    `;
  }
}
