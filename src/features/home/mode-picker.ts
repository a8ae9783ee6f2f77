import { css, html, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { CUSTOM_MODE, listedModes, modeOf } from '../../catalogue/catalogue.ts';
import { entriesOf, optionsFor, rememberedOptions } from '../../catalogue/options.ts';
import { seedsOf } from '../../catalogue/seeds.ts';
import type { GameName } from '../../engine/setup.ts';
import { makeCustomAddress, makePlayAddress, routeOf } from '../../formats/links/address.ts';
import { RACES } from '../../formats/online/terms.ts';
import type { Settings } from '../../formats/stored/settings.ts';
import { slotName, type ListedSave } from '../../storage/saves/saves.ts';
import { settings } from '../../storage/settings.ts';
import { AppElement } from '../../ui/app-element.ts';
import { fieldStyles } from '../../ui/fields.ts';
import { updateEntry } from '../../ui/history.ts';
import { baseStyles } from '../../ui/styles.ts';
import { medalMarks } from '../../widgets/medals.ts';
import { optionField } from '../../widgets/option-field.ts';
import { isPressure, pressureFields, pressureStyles } from '../../widgets/pressure-fields.ts';
import { aboutMode, nameOfMode } from '../../words/names.ts';
import { distinctionsOf } from '../../words/options.ts';
import { t } from '../../words/translate.ts';
import { isMistyped, seedField, typedSeed } from './seed-field.ts';

type Choices = Settings['modes'][string];

/** A game's modes, with the selected one opened to show its options. */
@customElement('mode-picker')
export class ModePicker extends AppElement {
  static override styles = [
    baseStyles,
    fieldStyles,
    pressureStyles,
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
      .card > .stack {
        padding: 2px 14px 14px;
      }
      label {
        font-size: 0.9rem;
      }
      select {
        min-width: 72px;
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

  get #key(): string {
    return `${this.game}/${this.mode}`;
  }

  get #choices(): Choices {
    return { ...settings.value.modes[this.#key] };
  }

  get #typedSeed(): number | undefined {
    return typedSeed(this.#selected, this.typed);
  }

  get #isMistyped(): boolean {
    return isMistyped(this.#selected, this.typed);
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
        >${t('common.howToPlay')}</a
      >
    `;
  }

  #renderMode(mode: string) {
    const isOpen = mode === this.mode;
    return html`
      <div class="card ${isOpen ? 'open' : ''}">
        <button aria-expanded=${isOpen} @click=${() => void this.#open(mode)}>
          ${nameOfMode(mode)} <small class="dim">${aboutMode(mode)}</small>
        </button>
        ${isOpen ? this.#renderDetails() : null}
      </div>
    `;
  }

  #renderDetails() {
    const { game, mode } = this;
    const saves =
      this.saves?.filter(({ variant }) => variant.game === game && variant.mode === mode) ?? [];
    const entry = modeOf(this.#selected);
    const options = entriesOf(entry, optionsFor(entry, this.#choices));
    const ownSlot = slotName(this.#selected);
    if (mode === CUSTOM_MODE) {
      return html`<div class="stack">
        <a
          class="button primary"
          href=${makeCustomAddress({ game })}
          data-start
          @click=${() => updateEntry({ view: game })}
          >${t('picker.setUp')}</a
        >${saves.map((save) => this.#renderOtherSave(save))}
      </div>`;
    }
    const continues = this.#typedSeed === undefined && saves.some(({ slot }) => slot === ownSlot);
    return html`
      <div class="stack">
        ${medalMarks(this.#selected)}
        ${options.filter((each) => !isPressure(each)).map((each) => optionField(each, (value) => this.#remember({ [each.name]: value })))}
        ${seedField(this.#selected, this.typed, { type: (text) => (this.typed = text), enter: () => this.#enterSeed() })}
        ${pressureFields(options, (name, value) => this.#remember({ [name]: value }))}
        <small class="dim" ?hidden=${!modeOf(this.#selected).ranking}
          >${t('picker.ranksApart')}</small
        >
        <a
          class="button primary"
          href=${this.#address}
          data-start
          @click=${(event: Event) => this.#play(event)}
        >
          ${continues ? t('picker.continue') : t('picker.play')}
        </a>
        ${mode in RACES ? this.#renderRanked() : null}
        ${continues && Object.keys(rememberedOptions(entry)).length > 0 ? html`<small class="dim">${t('picker.nextGame')}</small>` : null}
        ${saves.filter(({ slot }) => slot !== ownSlot).map((save) => this.#renderOtherSave(save))}
      </div>
    `;
  }

  #renderRanked() {
    const isUsual = distinctionsOf(this.#selected).length === 0 && this.#typedSeed === undefined;
    return html`<a class="button" href="#/ranked/${this.mode}">${t('picker.playRanked')}</a>
      <small class="dim" ?hidden=${isUsual}>${t('picker.rankedIsUsual')}</small>`;
  }

  /** A challenge, a custom board, and each length and rule set have a save of their own. */
  #renderOtherSave(save: ListedSave) {
    const { variant, board, challenge, seed } = save;
    const other = challenge
      ? t('picker.continueChallenge', { sequence: seedsOf(variant).spell(seed) })
      : t('picker.continue');
    const label = [
      board ? t('picker.continueBoard') : other,
      ...(variant.name ? [variant.name] : distinctionsOf(variant)),
    ].join(' · ');
    return html`<a class="button" href=${makePlayAddress(routeOf(save))}>${label}</a>`;
  }

  /** A sequence number makes the game a challenge. It applies only here, where it can be seen. */
  get #address(): string {
    const { seed } = this.#choices;
    const options = rememberedOptions(modeOf(this.#selected), this.#choices);
    const challenge = seed === undefined ? null : { seed, options, beat: null };
    return makePlayAddress({ ...this.#selected, challenge });
  }

  get #selected() {
    return { game: this.game, mode: this.mode, options: this.#choices };
  }

  #select(mode: string): void {
    this.mode = mode;
    const { seed } = this.#choices;
    this.typed = seed === undefined ? '' : seedsOf(this.#selected).spell(seed);
  }

  async #open(mode: string): Promise<void> {
    this.#select(mode);
    await this.updateComplete;
    this.renderRoot.querySelector('.open')?.scrollIntoView({ block: 'nearest' });
  }

  #remember(choices: Choices): void {
    const modes = { ...settings.value.modes, [this.#key]: { ...this.#choices, ...choices } };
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
