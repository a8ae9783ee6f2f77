import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { LAB_MODE, modeOf, PRACTICE_MODE } from '../../catalogue/catalogue.ts';
import { entriesOf, optionsFor } from '../../catalogue/options.ts';
import { emptyBoard } from '../../engine/board.ts';
import type { Range } from '../../engine/range.ts';
import { SPECS } from '../../engine/specs.ts';
import { parseBoard } from '../../formats/board.ts';
import { makePlayAddress } from '../../formats/links/address.ts';
import { isSoundBoard } from '../../formats/stored/board.ts';
import type { KeptStudy } from '../../formats/stored/lab-work.ts';
import { studyOf, type Study } from '../../formats/study.ts';
import { orUnread } from '../../storage/errors.ts';
import { keepNamed, keptStudies } from '../../storage/named.ts';
import type { Stored, Version } from '../../storage/store/collection.ts';
import { choiceList, gameButtons, valuesIn } from '../../ui/choices.ts';
import '../../ui/delete-button.ts';
import { fieldStyles } from '../../ui/fields.ts';
import { keepForm, labelled } from '../../widgets/named-list.ts';
import { optionField } from '../../widgets/option-field.ts';
import { followArrivals } from '../../widgets/up-to-date.ts';
import { t } from '../../words/translate.ts';
import { mirrored, resized } from './edits.ts';
import { EXAMPLES } from './examples.ts';
import { mergedBoard } from './page-replay.ts';
import { boardAfter } from './position.ts';
import './recent-work.ts';
import { SheetElement } from './sheet-element.ts';

/** The game and size of the board, whole-board edits, examples, and boards kept under a name. */
@customElement('boards-sheet')
export class BoardsSheet extends SheetElement {
  static override styles = [
    fieldStyles,
    ...SheetElement.styles,
    css`
      .row label {
        justify-content: center;
      }
    `,
  ];

  @state() private kept: Stored<KeptStudy>[] = [];
  @state() private name = '';

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#refreshAfter();
    followArrivals(() => void this.#refreshAfter(), this.connection);
  }

  async #refreshAfter(change?: Promise<void>): Promise<void> {
    await change;
    this.kept = (await orUnread(keptStudies.list())) ?? this.kept;
  }

  #open(study: Study): void {
    this.bench.begin(study);
    this.done();
  }

  #mirror(): void {
    this.bench.reshape((pages, at) => ({ pages: pages.map(mirrored), at }));
    this.done();
  }

  #resize(width: number, height: number): void {
    const { study, page } = this.bench;
    this.bench.draw(resized(study.game, mergedBoard(study, page), width, height));
  }

  #keep(replaced?: Version): void {
    const name = this.name.trim();
    const kept = { name, study: this.bench.study };
    if (name) void this.#refreshAfter(keepNamed(keptStudies, kept, replaced));
    this.name = '';
  }

  protected override render() {
    const { game, bench } = this;
    const { board } = bench.page;
    const lab = modeOf({ game, mode: LAB_MODE });
    const { widths, heights } = SPECS[game];
    return html`
      <div class="row">${gameButtons(game, (each) => void bench.switchTo(each))}</div>
      <div class="row">
        <button @click=${() => this.dispatchEvent(new Event('open'))}>${t('lab.open')}</button>
        <button
          @click=${() => this.#open(studyOf(game, emptyBoard(game), null, bench.study.options))}
        >
          ${t('lab.newBoard')}
        </button>
        <button @click=${() => this.#mirror()}>${t('lab.mirror')}</button>
        ${this.#renderPractice()}
      </div>
      <div class="row" ?hidden=${widths.min === widths.max}>
        ${sizeField(t('lab.width'), board.width, widths, (width) => this.#resize(width, board.height))}
        ${sizeField(t('lab.height'), board.height, heights, (height) => this.#resize(board.width, height))}
      </div>
      ${entriesOf(lab, optionsFor(lab, bench.study.options)).map((each) => optionField(each, (value) => bench.choose({ [each.name]: value })))}
      <h3>${t('lab.examples')}</h3>
      <div class="row">
        ${EXAMPLES[game].map(
          (example) => html`
            <button @click=${() => this.#open(studyOf(game, parseBoard(game, example)))}>
              ${t(`lab.exampleNames.${example.name}`)}
            </button>
          `,
        )}
      </div>
      ${this.#renderKeeping()}
      <recent-work .bench=${bench}></recent-work>
    `;
  }

  #renderKeeping() {
    const kept = labelled(this.kept, ({ value }) => value.name);
    const field = html`<input
      aria-label=${t('lab.name')}
      placeholder=${t('lab.name')}
      maxlength="60"
      required
      .value=${this.name}
      @input=${({ target }: Event) => (this.name = (target as HTMLInputElement).value)}
    />`;
    const namesakes = kept.filter(({ value }) => value.name === this.name.trim());
    return html`
      <h3>${t('lab.kept')}</h3>
      ${keepForm(field, { namesakes, keep: (replaced) => this.#keep(replaced) })}
      ${kept.map((each) => this.#renderKept(each, each.label))}
    `;
  }

  /** Zen on the position on show, if a game can start from it and by its rules. */
  #renderPractice() {
    const {
      game,
      bench: { study, page },
    } = this;
    const board = page.piece.length > 0 ? boardAfter(study, page) : page.board;
    const { options = {} } = modeOf({ game, mode: PRACTICE_MODE });
    const hasTheRules = Object.keys(study.options).every((name) => name in options);
    if (!hasTheRules || !isSoundBoard(game, board)) return null;
    const address = makePlayAddress({
      game,
      mode: PRACTICE_MODE,
      options: study.options,
      board,
      challenge: null,
    });
    return html`<a class="button" href=${address}>${t('lab.practise')}</a>`;
  }

  #renderKept(kept: Stored<KeptStudy>, name: string) {
    const remove = () => void this.#refreshAfter(keptStudies.delete(kept));
    return html`
      <div class="line">
        <button @click=${() => this.#open(kept.value.study)}>${name}</button>
        <delete-button .name=${name} @delete=${remove}></delete-button>
      </div>
    `;
  }
}

function sizeField(label: string, chosen: number, range: Range, choose: (size: number) => void) {
  const list = choiceList({ values: valuesIn(range), chosen, nameOf: String, choose });
  return html`<label>${label} ${list}</label>`;
}
