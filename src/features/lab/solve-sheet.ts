import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import '../../ui/share-button.ts';
import { BotWorker } from '../../ui/bot-worker.ts';
import { boardOf } from '../../engine/board.ts';
import { canAct, startGame, type Game } from '../../engine/game.ts';
import { LOGIC } from '../../engine/logic.ts';
import type { Goal } from '../../engine/goal.ts';
import { PUZZLE_MODE } from '../../engine/setup.ts';
import { makePuzzleAddress } from '../../formats/links/puzzle-address.ts';
import type { Page } from '../../formats/study.ts';
import { common } from '../../ui/words/common.ts';
import { describeGoal } from '../../ui/words/goals.ts';
import { labWords } from './words.ts';
import type { Placement } from '../../bots/bot.ts';
import { gameAfter } from '../../bots/follow.ts';
import { SOLVE_LIMITS } from '../../bots/solve-limits.ts';
import type { Solved } from '../../bots/solve.ts';
import { goalFields, tidied } from './goal-fields.ts';
import { SheetElement } from './sheet-element.ts';

const MOST_SOLUTIONS = 4;

/** The position, then a page for each move. */
function pagesOf(start: Game, solution: readonly Placement[]): Page[] {
  const pages: Page[] = [{ board: boardOf(start), piece: [], comment: '' }];
  let game = start;
  for (const placement of solution) {
    const next = gameAfter(game, placement) ?? game;
    const { queue, hold } = boardOf(next);
    pages.push({ board: { ...boardOf(game), queue, hold }, piece: placement.blocks, comment: '' });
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
  /** A number is the progress of a search. */
  @state() private answer: Solved | number | null = null;
  readonly #worker = new BotWorker(this);

  override connectedCallback(): void {
    super.connectedCallback();
    const [kind] = LOGIC[this.game].goalKinds;
    this.wish = this.bench.study.goal ?? { kind, of: 'all', n: 2, orMore: true };
  }

  get #goal(): Goal {
    return tidied(this.wish);
  }

  get #puzzle(): Game {
    return startGame({
      game: this.game,
      mode: PUZZLE_MODE,
      options: {},
      seed: 0,
      board: this.board,
      goal: this.#goal,
    });
  }

  #change(change: Partial<Goal>): void {
    this.#cancel();
    this.wish = { ...this.wish, ...change };
  }

  #cancel(): void {
    this.answer = null;
    this.#worker.cancel();
  }

  async #solve(): Promise<void> {
    this.answer = 0;
    const onProgress = (fraction: number) => {
      if (typeof this.answer === 'number') this.answer = fraction;
    };
    const limits = { ...SOLVE_LIMITS, solutions: MOST_SOLUTIONS };
    const answer = await this.#worker.run('solve', [this.#puzzle, limits], { onProgress });
    if (typeof this.answer === 'number')
      this.answer = answer ?? { solutions: [], isExhaustive: false };
  }

  #show(solution: Placement[]): void {
    this.bench.open({ game: this.game, pages: pagesOf(this.#puzzle, solution), goal: this.#goal });
    this.bench.show(this.game, 1);
    this.done();
  }

  protected override render() {
    const t = labWords();
    if (!canAct(this.#puzzle, 0))
      return html`<p class="alert" role="alert">
        ${this.board.queue.length === 0 ? t.noQueue : t.unsettled}
      </p>`;
    const address = makePuzzleAddress(this.game, this.board, this.#goal);
    const shared = { text: describeGoal(this.#goal), url: new URL(address, location.href).href };
    return html`
      ${goalFields(this.game, this.wish, (change) => this.#change(change))}
      ${
        typeof this.answer === 'number'
          ? html`<progress aria-label=${t.solving} .value=${this.answer}></progress>`
          : this.answer && this.#renderAnswer(this.answer)
      }
      <button
        class="primary"
        @click=${() => (typeof this.answer === 'number' ? this.#cancel() : void this.#solve())}
      >
        ${typeof this.answer === 'number' ? common().cancel : t.solve}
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
