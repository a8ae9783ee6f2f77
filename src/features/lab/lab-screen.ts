import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Feedback } from '../../audio/feedback.ts';
import { LAB_MODE, modeOf, PRACTICE_MODE } from '../../catalogue/catalogue.ts';
import { makeSetup } from '../../catalogue/variant.ts';
import { EngineController } from '../../components/engine-controller.ts';
import { stageStyles } from '../../components/stage-styles.ts';
import { wellStage } from '../../components/well-stage.ts';
import { fieldOf } from '../../engine/board.ts';
import { EMPTY, rowsOf } from '../../engine/field.ts';
import { ONLY_SEAT, startGame } from '../../engine/game.ts';
import type { Board } from '../../engine/setup.ts';
import { SPECS } from '../../engine/specs.ts';
import { makePlayAddress, playFrom } from '../../formats/links/address.ts';
import { readText, type OpenedStudy } from '../../formats/links/read.ts';
import type { LabRoute, OpenRoute } from '../../formats/links/route.ts';
import { FormatError, orRefusal, type Problem } from '../../formats/problem.ts';
import { studyOf } from '../../formats/study.ts';
import { undoShortcutOf } from '../../input/undo-shortcut.ts';
import { AppElement } from '../../ui/app-element.ts';
import { updateEntry } from '../../ui/history.ts';
import { glyph, icon } from '../../ui/icons.ts';
import '../../ui/modal-sheet.ts';
import { pageTitle } from '../../ui/page-title.ts';
import { baseStyles } from '../../ui/styles.ts';
import { common } from '../../ui/words/common.ts';
import { distinctionsOf } from '../../ui/words/options.ts';
import { describeProblem } from '../../ui/words/problems.ts';
import { Hints } from '../hints/index.ts';
import { goTo, takeOpenedStudy } from '../paste/index.ts';
import './board-editor.ts';
import type { Stroke } from './board-editor.ts';
import { BoardPlayback } from './board-playback.ts';
import './boards-sheet.ts';
import { painted } from './edits.ts';
import './export-sheet.ts';
import { kindButton, kindButtonStyles } from './kind-button.ts';
import { labStyles } from './lab-styles.ts';
import './link-sums.ts';
import { pageTurner } from './page-turner.ts';
import './queue-sheet.ts';
import './solve-sheet.ts';
import { transport } from './transport.ts';
import { labWords } from './words.ts';
import { Workbench } from './workbench.ts';

const MENU = 'M5 7h14M5 12h14M5 17h14';

type Sheet = 'boards' | 'queue' | 'solve' | 'open' | 'share';

@customElement('lab-screen')
export class LabScreen extends AppElement {
  static override styles = [baseStyles, stageStyles, labStyles, kindButtonStyles];

  @property({ attribute: false }) route!: LabRoute | OpenRoute;
  /** Why the address or its link could not be opened, or not in full. */
  @property({ attribute: false }) problem?: Problem;
  @state() private brush = '';
  @state() private sheet: Sheet | null = null;

  readonly #engine = new EngineController(this);
  readonly #playback = new BoardPlayback(this.#engine);
  readonly #hints = new Hints(this);
  readonly #bench = new Workbench(() => this.#showPage());
  #hasArrived = false;

  constructor() {
    super();
    new Feedback(this, this.#engine, { seats: [ONLY_SEAT] });
    this.#engine.subscribe({ status: () => this.#hints.dismiss() });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', (event) => this.#onKey(event), { signal: this.connection });
    void this.#arrive();
  }

  async #arrive(): Promise<void> {
    const [{ route }, bench] = [this, this.#bench];
    await bench.restore();
    // By now another screen may be waiting for the opened study.
    if (!this.isConnected) return;
    if (route.page === 'open' && route.text.trim() !== '') {
      const opened = orRefusal(() => readText(route.text, bench.study.game));
      if (!(opened instanceof FormatError)) return goTo(opened, 'replace');
      this.problem = opened.problem;
    } else if (route.page === 'open') {
      this.sheet = 'open';
    }
    const game = (route.page === 'lab' && route.game) || bench.study.game;
    const board = route.page === 'lab' && route.board;
    const opened: OpenedStudy | null = board ? { study: studyOf(game, board) } : takeOpenedStudy();
    if (opened) bench.open(opened.study);
    else bench.show(game);
    // A board that names no rules is under the usual ones.
    if (route.page === 'lab' && (board || route.options)) bench.choose(route.options ?? {});
    this.problem ??= opened?.leftOut;
    this.#hasArrived = true;
  }

  #showPage(): void {
    const { study, page } = this.#bench;
    const { cellKinds } = SPECS[study.game];
    if (!this.brush || !(cellKinds + EMPTY).includes(this.brush)) this.brush = cellKinds[0];
    this.#playback.load(study.game, page.board, painted(study.game, page.board, page.piece));
    if (!this.#hasArrived) return;
    this.problem = undefined;
    // The address no longer tells the board, and a reload must not bring the old one back.
    const address = `#/lab/${study.game}`;
    if (location.hash !== address) updateEntry({}, address);
  }

  /** The board as it is on show. Edits, hints and play all start from it. */
  get #board(): Board {
    const { study, page } = this.#bench;
    const field = this.#engine.status === 'editing' ? null : this.#engine.view(ONLY_SEAT)?.field;
    return field
      ? { ...page.board, rows: rowsOf(field) }
      : painted(study.game, page.board, page.piece);
  }

  #onKey(event: KeyboardEvent): void {
    const way = this.sheet ? null : undoShortcutOf(event);
    if (!way) return;
    event.preventDefault();
    this.#bench.travel(way);
  }

  #paint({ blocks, isContinued }: Stroke): void {
    this.#bench.edit(painted(this.#bench.study.game, this.#board, blocks), isContinued);
  }

  #askForHint(): void {
    this.#engine.pause();
    const [board, { study, options }] = [this.#board, this.#bench];
    const setup = makeSetup({ game: study.game, mode: PRACTICE_MODE, options }, { board });
    this.#hints.ask(startGame(setup), ONLY_SEAT, board.queue.length);
  }

  protected override render() {
    if (!this.#engine.game) return null;
    const t = labWords();
    const { study, page } = this.#bench;
    const board = this.#board;
    const extras = html`
      ${this.#renderTools()}
      <div class="brushes" role="group" aria-label=${t.brushes}>
        ${[...SPECS[study.game].cellKinds, EMPTY].map((kind) => kindButton(study.game, kind, () => (this.brush = kind), kind === this.brush))}
      </div>
      <board-editor
        ?inert=${this.#engine.isLive}
        .field=${fieldOf(study.game, board).slice(0, board.height + 1)}
        .brush=${this.brush}
        .kinds=${SPECS[study.game].cellKinds}
        @stroke=${({ detail }: CustomEvent<Stroke>) => this.#paint(detail)}
      ></board-editor>
      <div class="notes">${this.#renderNotes()}</div>
      <div class="foot">
        ${transport(this.#engine, this.#playback, () => this.requestUpdate())}
        <div class="row">
          <button @click=${() => (this.sheet = 'queue')}>${t.queue}</button>
          <button @click=${() => this.#askForHint()}>${common().controls.hint}</button>
          <button @click=${() => (this.sheet = 'solve')}>${t.solve}</button>
          <a
            class="button"
            aria-label=${t.playFromHere}
            href=${makePlayAddress(playFrom(study.game, board, this.#bench.options))}
            @click=${() => this.#engine.pause()}
            >${t.play}</a
          >
          <button @click=${() => (this.sheet = 'open')}>${t.open}</button>
          <button @click=${() => (this.sheet = 'share')}>${t.share}</button>
        </div>
      </div>
      ${this.#renderProblem()}
    `;
    const lab = { game: study.game, mode: LAB_MODE, options: this.#bench.options };
    const piece = this.#engine.status === 'editing' ? page.piece : [];
    return html`
      <h1 class="unseen">${pageTitle(t.title)}</h1>
      ${wellStage(this.#engine, { seat: ONLY_SEAT, mode: modeOf(lab), caption: [t.title, ...distinctionsOf(lab)].join(' · '), bars: 2, piece, suggestions: this.#hints.suggestions, extras })}
      ${this.sheet && this.#renderSheet(this.sheet, board)}
    `;
  }

  #renderTools() {
    const [names, bench] = [common(), this.#bench];
    const travel = (way: 'undo' | 'redo', isPossible: boolean) => html`
      <button
        class="icon"
        aria-label=${names.controls[way]}
        ?disabled=${!isPossible}
        @click=${() => bench.travel(way)}
      >
        ${icon(way)}
      </button>
    `;
    return html`
      <div class="tools">
        ${travel('undo', bench.canUndo)} ${travel('redo', bench.canRedo)}
        <button
          class="icon"
          aria-label=${labWords().boards}
          @click=${() => (this.sheet = 'boards')}
        >
          ${glyph(MENU)}
        </button>
        <a class="button icon" href="#/" aria-label=${names.home}>${icon('close')}</a>
      </div>
    `;
  }

  #renderNotes() {
    const { study, page } = this.#bench;
    if (this.#hints.state !== 'off')
      return html`<hint-list .hints=${this.#hints} .game=${study.game}></hint-list>`;
    const isPaged = study.pages.length > 1 || page.comment;
    const invitation = html`<p class="dim" ?hidden=${this.#engine.status !== 'editing'}>
      ${labWords()[page.board.rows.length > 0 ? 'readyToRun' : 'invitation']}
    </p>`;
    return html`<link-sums .playback=${this.#playback}>
      ${isPaged ? pageTurner(this.#bench) : invitation}
    </link-sums>`;
  }

  #renderProblem() {
    if (!this.problem) return null;
    return html`
      <div class="alert" role="alert">
        ${describeProblem(this.problem)}
        <button
          class="icon quiet"
          aria-label=${common().close}
          @click=${() => (this.problem = undefined)}
        >
          ${icon('close')}
        </button>
      </div>
    `;
  }

  #renderSheet(sheet: Sheet, board: Board) {
    const bench = this.#bench;
    const close = () => (this.sheet = null);
    const contents = {
      boards: html`<boards-sheet .bench=${bench} .board=${board}></boards-sheet>`,
      queue: html`<queue-sheet .bench=${bench} .board=${board}></queue-sheet>`,
      share: html`<export-sheet .bench=${bench} .board=${board}></export-sheet>`,
      solve: html`<solve-sheet .bench=${bench} .board=${board}></solve-sheet>`,
      open: html`<paste-box .game=${bench.study.game}></paste-box>`,
    };
    return html`<modal-sheet heading=${labWords()[sheet]} @close=${close} @done=${close}
      >${contents[sheet]}</modal-sheet
    >`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'lab-screen': LabScreen;
  }
}
