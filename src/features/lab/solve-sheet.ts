import { initialState, Task, TaskStatus } from '@lit/task';
import { proxy } from 'comlink';
import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Placement } from '../../bots/bot.ts';
import { gameAfter } from '../../bots/follow.ts';
import { SOLVE_LIMITS } from '../../bots/solve-limits.ts';
import type { Solved } from '../../bots/solve.ts';
import { PUZZLE_MODE } from '../../catalogue/catalogue.ts';
import { makeSetup } from '../../catalogue/variant.ts';
import { canAct, ONLY_SEAT, startGame, type Game } from '../../engine/game.ts';
import type { Goal } from '../../engine/goal.ts';
import { boardOf } from '../../engine/position.ts';
import { SPECS } from '../../engine/specs.ts';
import { makePuzzleAddress } from '../../formats/links/puzzle-address.ts';
import type { Page } from '../../formats/study.ts';
import { BotWorker } from '../../ui/bot-worker.ts';
import '../../ui/share-button.ts';
import { common } from '../../ui/words/common.ts';
import { describeGoal } from '../../ui/words/goals.ts';
import { goalFields, tidied } from './goal-fields.ts';
import { SheetElement } from './sheet-element.ts';
import { labWords } from './words.ts';

const MOST_SOLUTIONS = 4;

/** The position, then a page for each move. */
function pagesOf(start: Game, solution: readonly Placement[]): Page[] {
  const pages: Page[] = [{ board: boardOf(start, ONLY_SEAT), piece: [], comment: '' }];
  let game = start;
  for (const placement of solution) {
    const next = gameAfter(game, placement) ?? game;
    const { queue, hold } = boardOf(next, ONLY_SEAT);
    pages.push({
      board: { ...boardOf(game, ONLY_SEAT), queue, hold },
      piece: placement.blocks,
      comment: '',
    });
    game = next;
  }
  return pages;
}

/** Sets a goal for the board and its queue, solves it, and shares it as a puzzle. */
@customElement('solve-sheet')
export class SolveSheet extends SheetElement {
  static override styles = [
    ...SheetElement.styles,
    css`
      progress {
        width: 100%;
      }
      [type='checkbox'] {
        width: 24px;
        height: 24px;
      }
      .row label {
        justify-content: start;
        min-height: 44px;
      }
    `,
  ];

  /** As chosen, so that a kind without an amount does not lose the amount for the next. */
  @state() private wish!: Goal;
  @state() private progress = 0;
  readonly #worker = new BotWorker(this);
  /** Running it with null cancels a search, and forgets its answer. */
  readonly #search = new Task(this, {
    autoRun: false,
    task: ([puzzle]: [Game | null], { signal }) => {
      if (!puzzle) return initialState;
      const limits = { ...SOLVE_LIMITS, solutions: MOST_SOLUTIONS };
      const onProgress = proxy((fraction: number) => (this.progress = fraction));
      this.progress = 0;
      return this.#worker.run(({ solve }) => solve(puzzle, limits, onProgress), { signal });
    },
  });

  override connectedCallback(): void {
    super.connectedCallback();
    const [kind] = SPECS[this.game].goalKinds;
    this.wish = this.bench.study.goal ?? { kind, of: 'all', n: 2, orMore: true };
  }

  get #goal(): Goal {
    return tidied(this.wish);
  }

  get #puzzle(): Game {
    const { game, board } = this;
    return startGame(
      makeSetup(
        { game, mode: PUZZLE_MODE, options: this.bench.options },
        { board, goal: this.#goal },
      ),
    );
  }

  #change(change: Partial<Goal>): void {
    void this.#search.run([null]);
    this.wish = { ...this.wish, ...change };
  }

  #show(solution: Placement[]): void {
    this.bench.open({ game: this.game, pages: pagesOf(this.#puzzle, solution), goal: this.#goal });
    this.bench.show(this.game, 1);
    this.done();
  }

  protected override render() {
    const t = labWords();
    if (!canAct(this.#puzzle, ONLY_SEAT))
      return html`<p class="alert" role="alert">
        ${this.board.queue.length === 0 ? t.noQueue : t.unsettled}
      </p>`;
    const isSolving = this.#search.status === TaskStatus.PENDING;
    const address = makePuzzleAddress(this.game, this.board, this.#goal, this.bench.options);
    const shared = { text: describeGoal(this.#goal), url: new URL(address, location.href).href };
    return html`
      ${goalFields(this.game, this.wish, (change) => this.#change(change))}
      ${this.#search.render({
        pending: () => html`<progress aria-label=${t.solving} .value=${this.progress}></progress>`,
        complete: (answer) => this.#renderAnswer(answer),
        error: () => html`<p class="alert" role="alert">${t.solverFailed}</p>`,
      })}
      <button
        class="primary"
        @click=${() => void this.#search.run([isSolving ? null : this.#puzzle])}
      >
        ${isSolving ? common().cancel : t.solve}
      </button>
      <div class="row">
        <a class="button" href=${address}>${t.playPuzzle}</a>
        <share-button .label=${t.sharePuzzle} .content=${shared}></share-button>
      </div>
    `;
  }

  #renderAnswer({ solutions, isExhaustive }: Solved) {
    const t = labWords();
    const count = solutions.length;
    const verdicts = isExhaustive
      ? [t.noSolution, t.oneSolution, t.someSolutions(count)]
      : [t.gaveUp, t.manySolutions(count)];
    return html`
      <p role="status">${verdicts[Math.min(count, verdicts.length - 1)]}</p>
      <div class="row" ?hidden=${count === 0}>
        ${solutions.map((solution, index) => html`<button @click=${() => this.#show(solution)}>${t.showSolution(index + 1)}</button>`)}
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'solve-sheet': SolveSheet;
  }
}
