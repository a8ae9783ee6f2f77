import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { icon } from '../../ui/icons.ts';
import { pageTitle } from '../../ui/page-title.ts';
import { navigate } from '../../ui/navigate.ts';
import type { Action } from '../../engine/action.ts';
import type { Outcome } from '../../engine/well.ts';
import { GAME_NAMES, PUZZLE_MODE } from '../../engine/setup.ts';
import { FormatError, orRefusal, type Problem } from '../../formats/problem.ts';
import { parsePuzzle } from '../../formats/links/puzzle-address.ts';
import type { PuzzleRoute } from '../../formats/links/route.ts';
import { SEEN_LESSONS, type Command } from '../../formats/stored/settings.ts';
import { common } from '../../ui/words/common.ts';
import { describeGoal } from '../../ui/words/goals.ts';
import { lessonWords } from './lesson-words.ts';
import { puzzleWords } from './words.ts';
import type { Device } from '../../input/early-presses.ts';
import { settings } from '../../storage/settings.ts';
import { solvedPuzzles } from '../../storage/lab-and-puzzles.ts';
import { SteeredScreen } from '../play/steered-screen.ts';
import '../../ui/problem-screen.ts';
import { Attempt } from './attempt.ts';
import { puzzleById, PUZZLES, type Puzzle } from './puzzles.ts';
import { puzzleStyles } from './puzzle-styles.ts';
import { titleOfPuzzle } from './titles.ts';
import { Tutor } from './tutor.ts';

/** Long enough to see the last move, and for its presses not to hit a button. */
const VERDICT_DELAY_MS = 600;

function puzzleAt({ id, query }: PuzzleRoute): Puzzle {
  const game = GAME_NAMES.find((name) => name === id);
  if (game) return { id: '', game, moves: 0, ...parsePuzzle(game, query) };
  const puzzle = puzzleById(id);
  if (!puzzle) throw new FormatError({ code: 'unknownPage', text: `/puzzles/${id}` });
  return puzzle;
}

@customElement('puzzle-screen')
export class PuzzleScreen extends SteeredScreen {
  static override styles = [...SteeredScreen.styles, puzzleStyles];

  @property({ attribute: false }) route!: PuzzleRoute;
  @state() private problem?: Problem;
  @state() private verdict: Outcome | null = null;
  #puzzle?: Puzzle;
  #attempt?: Attempt;
  /** Whether the solution was played for the player in this attempt. */
  #wasShown = false;
  readonly #tutor = new Tutor(this, this.engine);

  constructor() {
    super();
    this.engine.subscribe({
      event: ({ type }) => (type === 'lock' || type === 'end') && this.#keep(),
      jump: () => (this.verdict = null),
      status: (status) => {
        // Nothing moves by itself here, so an interruption needs no pause menu.
        if (status === 'paused') queueMicrotask(() => this.#carryOn());
        if (status === 'over') this.#conclude();
      },
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', () => this.#carryOn(), {
      signal: this.connection,
    });
    const { seen } = settings.value;
    if (!seen.includes(SEEN_LESSONS)) settings.change({ seen: [...seen, SEEN_LESSONS] });
    const game = GAME_NAMES.find((name) => name === this.route.id);
    if (game && String(this.route.query) === '') return void this.#goToFirstUnsolved(PUZZLES[game]);
    const puzzle = orRefusal(() => puzzleAt(this.route));
    if (puzzle instanceof FormatError) this.problem = puzzle.problem;
    else void this.#open(puzzle);
  }

  async #open(puzzle: Puzzle): Promise<void> {
    const { game, board, goal } = puzzle;
    const setup = { game, mode: PUZZLE_MODE, options: {}, seed: 0, board, goal };
    const attempt = new Attempt(this.route.id, setup);
    [this.#puzzle, this.#attempt] = [puzzle, attempt];
    // Storage may be slow, so play does not wait for it.
    this.engine.load(attempt.recording);
    if (await attempt.resume()) this.engine.load(attempt.recording);
  }

  #keep(): void {
    if (!this.#wasShown) this.#attempt?.keep();
  }

  async #goToFirstUnsolved(puzzles: readonly Puzzle[]): Promise<void> {
    const solved = await solvedPuzzles.list();
    const { id } = puzzles.find((puzzle) => !solved.has(puzzle.id)) ?? puzzles[0];
    if (this.isConnected) navigate(`#/puzzles/${id}`, 'replace');
  }

  #carryOn(): void {
    if (this.isConnected && !document.hidden) this.engine.start();
  }

  #retry(): void {
    if (!this.#attempt) return;
    this.#wasShown = false;
    this.#attempt.restart();
    this.engine.load(this.#attempt.recording);
  }

  #conclude(): void {
    const { game } = this.engine;
    const id = this.#puzzle?.id;
    if (game?.outcome === 'finished' && id && !this.#wasShown)
      void solvedPuzzles.put(id, { date: Date.now() });
    setTimeout(() => {
      if (game !== this.engine.game) return;
      this.verdict = game?.outcome ?? null;
      void this.updateComplete.then(() =>
        this.renderRoot.querySelector<HTMLElement>('.primary')?.focus(),
      );
    }, VERDICT_DELAY_MS);
  }

  async #showSolution(): Promise<void> {
    this.#retry();
    const { game } = this.engine;
    if (game) this.#wasShown = await this.#tutor.show(game, this.#puzzle?.solution);
  }

  protected command(command: Command): void {
    const { game, control } = this.engine;
    if (command === 'retry' || command === 'restart') this.#retry();
    else if (command === 'hint' && game && control)
      void this.#tutor.hint(game, this.#puzzle?.solution);
    else if ((command === 'undo' || command === 'redo') && this.#attempt?.recording[command]()) {
      this.engine.jumped();
      this.#keep();
    }
  }

  protected override used(device: Device, action: Action): void {
    super.used(device, action);
    if (this.#wasShown) this.#tutor.stop();
  }

  protected override render() {
    const puzzle = this.#puzzle;
    if (!puzzle)
      return this.problem ? html`<problem-screen .problem=${this.problem}></problem-screen>` : null;
    const t = puzzleWords();
    const { advice, placement } = this.#tutor;
    const teaching = puzzle.lesson && lessonWords()[puzzle.lesson].text;
    const stage = this.renderGame({
      caption: html`<span class="caption">${titleOfPuzzle(puzzle)}</span>`,
      suggestions: placement ? [{ blocks: placement.blocks, label: '', isChosen: true }] : [],
      tools: [
        this.tool('hint', !this.engine.game?.outcome),
        this.tool('undo', this.#attempt?.recording.canUndo),
        this.tool('retry'),
        html`<a class="button icon" href="#/puzzles" aria-label=${t.allPuzzles}
          >${icon('close')}</a
        >`,
      ],
      noteBars: teaching ? 2 : 1,
      notes: html`
        <div class="notes">
          <h2>${describeGoal(puzzle.goal)}</h2>
          <p role="status">${advice ? t.advice[advice] : teaching}</p>
        </div>
      `,
      extras: html`
        <button class="solution" @click=${() => void this.#showSolution()}>${t.solution}</button>
        ${this.verdict && this.#renderVerdict(puzzle, this.verdict)}
      `,
    });
    return html`<h1 class="unseen">${pageTitle(titleOfPuzzle(puzzle))}</h1>
      ${stage}`;
  }

  #renderVerdict(puzzle: Puzzle, outcome: Outcome) {
    const t = puzzleWords();
    const list = PUZZLES[puzzle.game];
    const next = puzzle.id ? list.at(list.indexOf(puzzle) + 1) : undefined;
    const button = (label: string, command: Command, isMain: boolean) =>
      html`<button
        class=${isMain ? 'primary' : ''}
        ?data-start=${isMain}
        @click=${() => this.command(command)}
      >
        ${label}
      </button>`;
    const onward = html`<a class="button primary" data-start href="#/puzzles/${next?.id ?? ''}"
      >${next ? t.next : t.allPuzzles}</a
    >`;
    let [title, ways] = [t.solved, [button(t.retry, 'retry', false), onward]];
    if (outcome === 'lost')
      [title, ways] = [
        t.failed,
        [button(common().controls.undo, 'undo', false), button(t.retry, 'retry', true)],
      ];
    else if (this.#wasShown) [title, ways] = [t.watched, [button(t.retry, 'retry', true)]];
    return html`
      <section class="card stack verdict ${outcome}">
        <h2>${title}</h2>
        <div class="row">${ways}</div>
      </section>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-screen': PuzzleScreen;
  }
}
