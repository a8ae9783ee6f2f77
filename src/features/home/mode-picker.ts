import { css, html, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { listedModes, modeOf } from '../../catalogue/catalogue.ts';
import { OPTION_NAMES, optionsFor, type OptionName } from '../../catalogue/mode.ts';
import type { GameName } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';
import { makePlayAddress, routeOf } from '../../formats/links/route.ts';
import type { Settings } from '../../formats/stored/settings.ts';
import type { ListedSave } from '../../storage/saves/list.ts';
import { settings } from '../../storage/settings.ts';
import { AppElement } from '../../ui/app-element.ts';
import { valuesIn } from '../../ui/choices.ts';
import {
  badNumberAlert,
  fieldRow,
  fieldStyles,
  inputOf,
  listField,
  switchField,
  typedNumber,
} from '../../ui/fields.ts';
import { formatNumber } from '../../ui/format.ts';
import { updateEntry } from '../../ui/history.ts';
import { baseStyles } from '../../ui/styles.ts';
import { common, modeWords } from '../../ui/words/common.ts';
import { pickerWords } from './picker-words.ts';

type Choices = Settings['modes'][string];

/** A game's modes, with the selected one opened to show its options. */
@customElement('mode-picker')
export class ModePicker extends AppElement {
  static override styles = [
    baseStyles,
    fieldStyles,
    css`
      :host {
        display: grid;
        gap: 6px;
      }
      .card {
        padding: 0;
        border-radius: 16px;
        scroll-margin: 8px;
      }
      .card.open {
        box-shadow: 0 0 0 2px var(--link);
      }
      button {
        display: block;
        width: 100%;
        padding: 9px 14px;
        background: none;
        box-shadow: none;
        font-size: 1.1rem;
        text-align: start;
      }
      .stack {
        padding: 2px 14px 14px;
      }
      label {
        font-size: 0.9rem;
      }
      select {
        width: 72px;
      }
      #seed {
        width: 7.8em;
      }
      ::placeholder {
        color: var(--dim);
        font-weight: 400;
      }
      .button.primary {
        min-height: 52px;
        font-size: 1.1rem;
      }
    `,
  ];

  @property() game: GameName = 'lines';
  @property({ attribute: false }) saves?: readonly ListedSave[];
  @state() private mode = '';
  /** What the sequence box holds, which is remembered only once it is entered. */
  @state() private typed = '';
  @query('#seed') private seedBox!: HTMLInputElement;

  get #slot(): string {
    return `${this.game}/${this.mode}`;
  }

  get #choices(): Choices {
    return { ...settings.value.modes[this.#slot] };
  }

  get #seeds() {
    return { min: 0, max: SPECS[this.game].sequences - 1 };
  }

  get #typedSeed(): number | undefined {
    return typedNumber(this.typed, this.#seeds);
  }

  get #isMistyped(): boolean {
    return this.typed.trim() !== '' && this.#typedSeed === undefined;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('game')) this.#select(listedModes(this.game)[0]);
  }

  protected override render() {
    return html`
      ${listedModes(this.game).map((mode) => this.#renderMode(mode))}
      <a
        class="button quiet"
        href="#/help/${this.game}"
        @click=${() => updateEntry({ view: this.game })}
        >${common().howToPlay}</a
      >
    `;
  }

  #renderMode(mode: string) {
    const { name, about } = modeWords(mode);
    const isOpen = mode === this.mode;
    return html`
      <div class="card ${isOpen ? 'open' : ''}">
        <button aria-expanded=${isOpen} @click=${() => void this.#open(mode)}>
          ${name} <small class="dim">${about}</small>
        </button>
        ${isOpen ? this.#renderDetails() : null}
      </div>
    `;
  }

  #renderDetails() {
    const t = pickerWords();
    const { game, mode } = this;
    const saves =
      this.saves?.filter(({ variant }) => variant.game === game && variant.mode === mode) ?? [];
    const continues =
      this.#typedSeed === undefined && saves.some(({ slot }) => slot === this.#slot);
    const about = `${t.samePieces} ${t.numbering[game]}`;
    const box = html`
      <input
        id="seed"
        inputmode="numeric"
        autocomplete="off"
        maxlength="40"
        placeholder=${t.random}
        aria-describedby="seed-about"
        aria-invalid=${this.#isMistyped}
        .value=${this.typed}
        @input=${(event: Event) => (this.typed = inputOf(event).value)}
        @change=${() => this.#enterSeed()}
      />
    `;
    return html`
      <div class="stack">
        ${OPTION_NAMES.map((name) => this.#renderOption(name))}
        ${fieldRow({ id: 'seed', name: t.sequence, about }, box)}
        ${this.#isMistyped ? badNumberAlert(t.sequence.toLowerCase(), this.typed, this.#seeds) : null}
        <small class="dim" ?hidden=${!modeOf(this.#selected).ranking}>${t.ranksApart}</small>
        <a
          class="button primary"
          href=${this.#address}
          data-start
          @click=${(event: Event) => this.#play(event)}
        >
          ${continues ? t.continue : t.play}
        </a>
        ${continues ? html`<small class="dim">${t.nextGame}</small>` : null}
        ${saves.filter(({ slot }) => slot !== this.#slot).map((save) => this.#renderOtherSave(save))}
      </div>
    `;
  }

  /** A challenge and a game from a custom board each have a save of their own. */
  #renderOtherSave(save: ListedSave) {
    const t = pickerWords();
    const sequence = save.seed % SPECS[this.game].sequences;
    return html`<a class="button" href=${makePlayAddress(routeOf(save))}
      >${save.board ? t.continueBoard : t.continueChallenge(sequence)}</a
    >`;
  }

  /** A sequence number makes the game a challenge. It applies only here, where it can be seen. */
  get #address(): string {
    const { seed } = this.#choices;
    const options = optionsFor(modeOf(this.#selected), this.#choices);
    const challenge = seed === undefined ? null : { seed, options, beat: null };
    return makePlayAddress({ ...this.#selected, challenge });
  }

  get #selected() {
    return { game: this.game, mode: this.mode };
  }

  #renderOption(name: OptionName) {
    const mode = modeOf(this.#selected);
    const range = mode.options?.[name];
    if (!range) return null;
    const { min, max } = range;
    const field = { id: name, name: common().options[name] };
    const value = optionsFor(mode, this.#choices)[name] ?? range.initial;
    const set = (chosen: number | boolean) => this.#remember({ [name]: Number(chosen) });
    if (min === 0 && max === 1) return switchField(field, value === 1, set);
    return listField<number>(field, {
      values: valuesIn(range),
      chosen: value,
      nameOf: formatNumber,
      choose: set,
    });
  }

  #select(mode: string): void {
    this.mode = mode;
    this.typed = String(this.#choices.seed ?? '');
  }

  async #open(mode: string): Promise<void> {
    this.#select(mode);
    await this.updateComplete;
    this.renderRoot.querySelector('.open')?.scrollIntoView({ block: 'nearest' });
  }

  #remember(choices: Choices): void {
    const modes = { ...settings.value.modes, [this.#slot]: { ...this.#choices, ...choices } };
    settings.change({ modes });
  }

  #enterSeed(): void {
    const seed = this.#typedSeed;
    if (!this.#isMistyped && seed !== this.#choices.seed) this.#remember({ seed });
  }

  #play(event: Event): void {
    if (this.#isMistyped) {
      event.preventDefault();
      return this.seedBox.focus();
    }
    // On iOS a tap on a link leaves the box focused, and so its number not yet entered.
    this.#enterSeed();
    this.performUpdate();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'mode-picker': ModePicker;
  }
}
