import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { LOGIC } from '../../engine/logic.ts';
import { SPECS } from '../../engine/specs.ts';
import { parseQueue } from '../../formats/board.ts';
import { FormatError, orRefusal } from '../../formats/problem.ts';
import { choiceList } from '../../ui/choices.ts';
import { glyph } from '../../ui/icons.ts';
import { describeProblem } from '../../words/problems.ts';
import { t } from '../../words/translate.ts';
import { kindButton, kindButtonStyles } from './kind-button.ts';
import { rulesOfStudy } from './position.ts';
import { SheetElement } from './sheet-element.ts';

const BACKSPACE = 'M9 6h12v12H9l-6-6 6-6M12.5 10l4 4M16.5 10l-4 4';

/** Sets the queue, by tapping pieces or typing them, and the held piece. All of it is one step of undo. */
@customElement('queue-sheet')
export class QueueSheet extends SheetElement {
  static override styles = [
    ...SheetElement.styles,
    kindButtonStyles,
    css`
      .row {
        gap: 4px;
      }
    `,
  ];

  @state() private text = '';
  @state() private refusal: FormatError | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    this.text = this.bench.page.board.queue.join(' ');
  }

  #setText(text: string): void {
    this.text = text;
    const queue = orRefusal(() => parseQueue(this.game, text));
    // Half a pair is no mistake while the rest may still come.
    this.refusal = queue instanceof FormatError && queue.problem.code !== 'badQueue' ? queue : null;
    if (!(queue instanceof FormatError)) this.bench.setPieces({ queue }, this);
  }

  #setLetters(change: (letters: string) => string): void {
    const piece = new RegExp(`.{1,${SPECS[this.game].lettersPerPiece}}`, 'g');
    this.#setText((change(this.text.replace(/\s/g, '')).match(piece) ?? []).join(' '));
  }

  #finish(): void {
    const queue = orRefusal(() => parseQueue(this.game, this.text));
    if (queue instanceof FormatError) this.refusal = queue;
    else this.done();
  }

  protected override render() {
    const { game } = this;
    const { board } = this.bench.page;
    const kinds = [...SPECS[game].pieceKinds];
    const canHold = LOGIC[game].actions(rulesOfStudy(this.bench.study)).includes('hold');
    const holdList = choiceList({
      values: ['', ...kinds],
      chosen: board.hold ?? '',
      nameOf: (kind) => kind || t('lab.none'),
      choose: (kind) => this.bench.setPieces({ hold: kind || null }, this),
    });
    return html`
      <input
        aria-label=${t('lab.queue')}
        autocapitalize="characters"
        maxlength="4000"
        spellcheck="false"
        .value=${live(this.text)}
        @input=${({ target }: Event) => this.#setText((target as HTMLInputElement).value)}
      />
      ${this.refusal && html`<p class="alert" role="alert">${describeProblem(this.refusal.problem)}</p>`}
      <div class="row">
        ${kinds.map((kind) => kindButton(game, kind, () => this.#setLetters((letters) => letters + kind)))}
        <button
          class="icon"
          aria-label=${t('lab.removeLast')}
          @click=${() => this.#setLetters((letters) => letters.slice(0, -1))}
        >
          ${glyph(BACKSPACE)}
        </button>
      </div>
      <label ?hidden=${!canHold}> ${t('common.hold')} ${holdList} </label>
      <button class="primary" @click=${() => this.#finish()}>${t('lab.done')}</button>
    `;
  }
}
