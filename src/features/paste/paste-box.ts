import { css, html } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { GameName } from '../../engine/setup.ts';
import { makePuzzleAddress } from '../../formats/links/puzzle-address.ts';
import { checkText, readText, type Opened } from '../../formats/links/read.ts';
import { FormatError, orRefusal, type Problem } from '../../formats/problem.ts';
import { AppElement } from '../../ui/app-element.ts';
import { navigate } from '../../ui/history.ts';
import { baseStyles } from '../../ui/styles.ts';
import { sendToLab } from '../../widgets/open-screen.ts';
import { hasTetrioName, mayBeTetrio, sendToImport } from '../../widgets/tetrio-files.ts';
import { describeProblem } from '../../words/problems.ts';
import { t } from '../../words/translate.ts';

const fileOf = (text: string) => new File([text], t('paste.pasted'));

/** Opens any link or board text that is pasted into it, or says why it cannot. */
@customElement('paste-box')
export class PasteBox extends AppElement {
  static override styles = [
    baseStyles,
    css`
      .dim {
        font-size: 0.875rem;
      }
    `,
  ];

  /** The game of board text that could be either's. */
  @property() game: GameName = 'lines';
  @state() private problem: Problem | null = null;
  @query('textarea') private field!: HTMLTextAreaElement;

  protected override firstUpdated(): void {
    // After the dialog around it has taken the focus for itself.
    setTimeout(() => this.field.focus());
  }

  #open(): void {
    if (mayBeTetrio(this.field.value)) return sendToImport(fileOf(this.field.value));
    const opened = orRefusal(() => readText(this.field.value, this.game));
    if (opened instanceof FormatError) this.problem = opened.problem;
    else goTo(opened);
  }

  /** A replay of TETR.IO's is far too long for the box, so it goes on at once, as a copied file does. */
  #onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    const copied = [...(event.clipboardData?.files ?? [])].find(hasTetrioName);
    const file = copied ?? (mayBeTetrio(text) && fileOf(text));
    if (!file) return;
    event.preventDefault();
    sendToImport(file);
  }

  #checkInput(event: InputEvent): void {
    const refusal = orRefusal(() => checkText(event.data ?? ''));
    if (!refusal) return;
    event.preventDefault();
    this.problem = refusal.problem;
  }

  #onKey(event: KeyboardEvent): void {
    // Enter opens a link, but starts a new row of a board that is being typed.
    const isLink = /[@:?#]/.test(this.field.value) && !this.field.value.includes('\n');
    if (event.key !== 'Enter' || event.isComposing || !(isLink || event.ctrlKey || event.metaKey))
      return;
    event.preventDefault();
    this.#open();
  }

  protected override render() {
    return html`
      <div class="stack">
        <textarea
          rows="5"
          aria-label=${t('paste.label')}
          placeholder=${t('paste.label')}
          spellcheck="false"
          autocapitalize="off"
          @beforeinput=${(event: InputEvent) => this.#checkInput(event)}
          @paste=${(event: ClipboardEvent) => this.#onPaste(event)}
          @input=${() => (this.problem = null)}
          @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
        ></textarea>
        ${this.problem ? html`<p class="alert" role="alert">${describeProblem(this.problem)}</p>` : html`<p class="dim">${t('paste.about')}</p>`}
        <button class="primary" @click=${() => this.#open()}>${t('paste.open')}</button>
      </div>
    `;
  }
}

/** Goes where pasted text leads. */
export function goTo(opened: Opened, way?: 'replace'): void {
  if (opened.kind === 'route') return navigate(opened.hash, way);
  const { game, pages } = opened.study;
  const [{ board, goal }] = pages;
  // A puzzle with a part left out may have no solution, so the lab shows it and says what it lacks.
  if (goal && !opened.leftOut) navigate(makePuzzleAddress(game, board, goal), way);
  else sendToLab(game, opened, way);
}
