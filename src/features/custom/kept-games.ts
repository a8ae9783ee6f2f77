import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { MAX_NAME_LENGTH, type Variant } from '../../catalogue/variant.ts';
import { makePlayAddress } from '../../formats/links/address.ts';
import type { CustomGame } from '../../formats/stored/custom-game.ts';
import { customGames } from '../../storage/custom-games.ts';
import { AppElement } from '../../ui/app-element.ts';
import '../../ui/delete-button.ts';
import { inputOf } from '../../ui/fields.ts';
import { glyph, icon } from '../../ui/icons.ts';
import { baseStyles } from '../../ui/styles.ts';
import { customWords } from './words.ts';

const PENCIL = 'M5 19l1-4L16 5l3 3L9 18l-4 1';

/** Names and keeps the rules on show, and lists those that were kept. It sends `rename` and `open`. */
@customElement('kept-games')
export class KeptGames extends AppElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 8px;
      }
      .line {
        display: flex;
        gap: 6px;
      }
      .line > :first-child {
        flex: 1;
        justify-content: start;
        overflow-wrap: anywhere;
        text-align: start;
      }
    `,
  ];

  @property({ attribute: false }) variant!: Variant;
  /** Set while a value is mistyped, so that what is on show cannot be kept. */
  @property({ type: Boolean }) isFaulty = false;
  /** As it is typed. */
  @property() name = '';
  @state() private kept = new Map<string, CustomGame>();

  override connectedCallback(): void {
    super.connectedCallback();
    // Another tab may have kept one in the meantime.
    addEventListener('focus', () => void this.#refreshAfter(), { signal: this.connection });
    void this.#refreshAfter();
  }

  get #key(): string {
    return `${this.variant.game}/${this.variant.name}`;
  }

  async #refreshAfter(change?: Promise<void>): Promise<void> {
    await change;
    this.kept = await customGames.list();
  }

  #send(type: 'rename' | 'open', detail: string | Variant): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #keep(event: Event): void {
    event.preventDefault();
    const { variant } = this;
    if (variant.name)
      void this.#refreshAfter(customGames.put(this.#key, { variant }, { isAsked: true }));
  }

  protected override render() {
    const t = customWords();
    const kept = [...this.kept].filter(([, { variant }]) => variant.game === this.variant.game);
    return html`
      <h2>${t.kept}</h2>
      <form class="line" @submit=${(event: Event) => this.#keep(event)}>
        <input
          aria-label=${t.name}
          placeholder=${t.name}
          maxlength=${MAX_NAME_LENGTH}
          required
          .value=${this.name}
          @input=${(event: Event) => this.#send('rename', inputOf(event).value)}
        />
        <button ?disabled=${this.isFaulty}>${this.kept.has(this.#key) ? t.replace : t.keep}</button>
      </form>
      ${kept.map(([key, { variant }]) => this.#renderKept(key, variant))}
    `;
  }

  #renderKept(key: string, variant: Variant) {
    const t = customWords();
    const { name = '' } = variant;
    const remove = () => void this.#refreshAfter(customGames.remove(key, { isAsked: true }));
    return html`
      <div class="line">
        <a class="button" href=${makePlayAddress({ ...variant, challenge: null })}
          >${icon('play')} ${name}</a
        >
        <button
          class="icon quiet"
          aria-label=${t.edit(name)}
          @click=${() => this.#send('open', variant)}
        >
          ${glyph(PENCIL)}
        </button>
        <delete-button .name=${name} @delete=${remove}></delete-button>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'kept-games': KeptGames;
  }
}
