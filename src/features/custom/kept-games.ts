import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { MAX_NAME_LENGTH, type Variant } from '../../catalogue/variant.ts';
import { makeCustomAddress, makePlayAddress } from '../../formats/links/address.ts';
import type { CustomGame } from '../../formats/stored/custom-game.ts';
import { orUnread } from '../../storage/errors.ts';
import { customGames, keepNamed } from '../../storage/named.ts';
import type { Stored, Version } from '../../storage/store/collection.ts';
import { AppElement } from '../../ui/app-element.ts';
import '../../ui/delete-button.ts';
import { inputOf } from '../../ui/fields.ts';
import { entryState, updateEntry } from '../../ui/history.ts';
import { glyph, icon } from '../../ui/icons.ts';
import { baseStyles } from '../../ui/styles.ts';
import { keepForm, labelled } from '../../widgets/named-list.ts';
import { keepUpToDate } from '../../widgets/up-to-date.ts';
import { t } from '../../words/translate.ts';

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
  @state() private kept: Stored<CustomGame>[] = [];
  /** The stored name of the game that was opened to be changed. A reload keeps it. */
  @state() private edited = entryState().view;

  override connectedCallback(): void {
    super.connectedCallback();
    keepUpToDate(() => void this.#refreshAfter(), this.connection);
    const arrived = makeCustomAddress(this.variant);
    void this.#refreshAfter().then(() => {
      // Arriving with a kept game's very rules, as from its pause menu, opens it to be changed.
      const same = this.kept.find(({ value }) => makeCustomAddress(value.variant) === arrived);
      if (same && !this.edited && this.isConnected) this.#noteEdited(same.name);
    });
  }

  #noteEdited(name?: string): void {
    this.edited = name;
    updateEntry({ view: name });
  }

  async #refreshAfter(change?: Promise<void>): Promise<void> {
    await change;
    this.kept = (await orUnread(customGames.list())) ?? this.kept;
  }

  #send(type: 'rename' | 'open', detail: string | Variant): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #edit(kept?: Stored<CustomGame>): void {
    this.#noteEdited(kept?.name);
    if (kept) this.#send('open', kept.value.variant);
  }

  #keep(...replaced: (Version | undefined)[]): void {
    const { variant } = this;
    if (!variant.name) return;
    void this.#refreshAfter(keepNamed(customGames, { variant }, ...replaced));
    this.#edit();
  }

  protected override render() {
    const { game, name } = this.variant;
    const ofThisGame = this.kept.filter(({ value }) => value.variant.game === game);
    const kept = labelled(ofThisGame, ({ value }) => value.variant.name ?? '');
    const renamed = kept.find(
      (each) => each.name === this.edited && each.value.variant.name !== name,
    );
    const field = html`<input
      aria-label=${t('custom.name')}
      placeholder=${t('custom.name')}
      maxlength=${MAX_NAME_LENGTH}
      required
      .value=${this.name}
      @input=${(event: Event) => this.#send('rename', inputOf(event).value)}
    />`;
    return html`
      <h2>${t('custom.kept')}</h2>
      ${keepForm(field, {
        namesakes: kept.filter(({ value }) => value.variant.name === name),
        isDisabled: this.isFaulty,
        label: renamed && t('custom.rename'),
        keep: (replaced) => this.#keep(replaced, renamed),
      })}
      <button
        class="quiet"
        ?hidden=${!renamed || !name}
        ?disabled=${this.isFaulty}
        @click=${() => this.#keep()}
      >
        ${t('custom.keepBoth', { name: renamed?.label ?? '' })}
      </button>
      ${kept.map((each) => this.#renderKept(each, each.label))}
    `;
  }

  #renderKept(kept: Stored<CustomGame>, name: string) {
    const { variant } = kept.value;
    const remove = () => void this.#refreshAfter(customGames.delete(kept));
    return html`
      <div class="line">
        <a class="button" href=${makePlayAddress({ ...variant, challenge: null })}
          >${icon('play')} ${name}</a
        >
        <button
          class="icon quiet"
          aria-label=${t('custom.edit', { name })}
          @click=${() => this.#edit(kept)}
        >
          ${glyph(PENCIL)}
        </button>
        <delete-button .name=${name} @delete=${remove}></delete-button>
      </div>
    `;
  }
}
