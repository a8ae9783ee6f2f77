import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { t } from '../words/translate.ts';
import { AppElement } from './app-element.ts';
import { icon } from './icons.ts';
import { baseStyles } from './styles.ts';

/** A cross that asks once more, and then sends `delete`. */
@customElement('delete-button')
export class DeleteButton extends AppElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
      }
    `,
  ];

  /** Of what it deletes. */
  @property() name = '';
  /** A list reuses its buttons, so the question is tied to the name that it was asked about. */
  @state() private askedAbout?: string;

  protected override render() {
    const isAsking = this.askedAbout === this.name;
    this.toggleAttribute('asking', isAsking);
    const confirm = () => {
      this.askedAbout = undefined;
      this.dispatchEvent(new Event('delete'));
    };
    // The cross keeps its place, so that the second tap of a double tap only cancels.
    return html`
      <button ?hidden=${!isAsking} @click=${confirm}>${t('common.deleteForGood')}</button>
      <button
        class="icon quiet"
        aria-label=${isAsking ? t('common.cancel') : t('common.delete', { name: this.name })}
        @click=${() => (this.askedAbout = isAsking ? undefined : this.name)}
      >
        ${icon(isAsking ? 'undo' : 'close')}
      </button>
    `;
  }
}
