import { initialState, Task, TaskStatus } from '@lit/task';
import { proxy } from 'comlink';
import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { ClearSolution, Odds, OddsQuestion } from '../../../bots/odds/odds.ts';
import { clearableRows, MOST_ROWS, piecesToClear } from '../../../bots/odds/rows.ts';
import { botsCanPlay } from '../../../bots/scope.ts';
import '../../../components/block-picture.ts';
import { fieldOf } from '../../../engine/board.ts';
import { blocksOf, EMPTY, type Field } from '../../../engine/field.ts';
import { GARBAGE } from '../../../engine/lines/garbage.ts';
import { KINDS } from '../../../engine/lines/piece.ts';
import { parsePattern } from '../../../formats/pattern.ts';
import { FormatError } from '../../../formats/problem.ts';
import type { Page } from '../../../formats/study.ts';
import { choiceList } from '../../../ui/choices.ts';
import { formatNumber } from '../../../words/format.ts';
import { describeProblem } from '../../../words/problems.ts';
import { t } from '../../../words/translate.ts';
import { boardAfter, rulesOfStudy } from '../position.ts';
import { lastOdds, oddsInSight } from './last-odds.ts';
import { SearchSheet } from './search-sheet.ts';

const USUAL_ROWS = 4;
const SOLUTIONS_AT_A_TIME = 8;

/** How many of a pattern's queues clear the field, with the solutions and the queues that fail. */
@customElement('odds-search')
export class OddsSearch extends SearchSheet {
  static override styles = [
    ...SearchSheet.styles,
    css`
      input {
        flex: 1;
        width: 0;
        font-family: monospace;
      }
      .solutions {
        display: grid;
        grid-template-columns: 1fr 1fr;
        gap: 6px;
      }
      .solutions button {
        display: grid;
        justify-content: stretch;
        gap: 2px;
        padding: 8px;
        font-size: 0.8rem;
      }
      block-picture {
        height: calc(var(--rows) * 13px);
      }
      b {
        font-size: 1.6rem;
      }
    `,
  ];

  @state() private rows?: number;
  @state() private typed?: string;
  @state() private shown = SOLUTIONS_AT_A_TIME;

  /** Running it with null cancels a search, and forgets its answer. */
  readonly #search = new Task(this, {
    autoRun: false,
    task: async (
      [asked]: [(Omit<OddsQuestion, 'queues'> & { pattern: string }) | null],
      { signal },
    ) => {
      if (!asked) return initialState;
      const { field, rows, pattern } = asked;
      const known = oddsInSight(this.bench);
      if (known?.at === this.start && known.rows === rows && known.pattern === pattern)
        return known.odds;
      const queues = parsePattern(pattern);
      const needed = piecesToClear(field, rows);
      if (queues[0].length < needed) throw new FormatError({ code: 'shortPattern', needed });
      const onProgress = proxy((fraction: number) => (this.progress = fraction));
      [this.progress, this.shown] = [0, SOLUTIONS_AT_A_TIME];
      const odds = await this.worker.run(
        (searches) => searches.odds({ ...asked, queues }, onProgress),
        { signal },
      );
      lastOdds.set(this.bench, { page: this.#page, rows, pattern, odds });
      return odds;
    },
  });

  override connectedCallback(): void {
    super.connectedCallback();
    const known = oddsInSight(this.bench);
    const rules = rulesOfStudy(this.bench.study);
    [this.start, this.rows, this.typed] = [known?.at ?? this.bench.at, known?.rows, known?.pattern];
    if (known && rules.game === 'lines')
      void this.#search.run([{ ...known, field: this.#field, rules }]);
  }

  get #page(): Page {
    return this.bench.study.pages[this.start];
  }

  get #field(): Field {
    const [{ study }, page] = [this.bench, this.#page];
    // In one colour, so that a solution's pieces stand out.
    return fieldOf('lines', boardAfter(study, page)).map((row) =>
      row.replace(/./g, (cell) => (cell === EMPTY ? cell : GARBAGE)),
    );
  }

  /** The held piece and one to spare. Only the last bag is left to chance, or there would be millions. */
  #usualPattern(pieces: number): string {
    const { hold, queue } = this.#page.board;
    const drawn = hold ? pieces : pieces + 1;
    const byChance = drawn % KINDS.length || KINDS.length;
    const fixed = Array.from(
      { length: drawn - byChance },
      (_, at) => queue.at(at) ?? KINDS[at % KINDS.length],
    );
    return [hold, fixed.join(''), `*p${byChance}`].filter(Boolean).join();
  }

  #change(change: () => void): void {
    void this.#search.run([null]);
    change();
  }

  #show({ queues: [queue], moves }: ClearSolution): void {
    const { bench } = this;
    bench.go(this.start);
    bench.draw(
      { ...boardAfter(bench.study, bench.page), queue: [...queue], hold: null },
      { isBranch: true },
    );
    this.playOut(moves, bench.at);
  }

  protected override render() {
    const field = this.#field;
    const rules = rulesOfStudy(this.bench.study);
    if (rules.game !== 'lines' || !botsCanPlay(rules, field))
      return html`<p class="alert" role="alert">${t('solve.otherRules')}</p>`;
    const choices = clearableRows(field);
    const rows = this.rows ?? choices.findLast((each) => each <= USUAL_ROWS) ?? choices.at(0);
    if (!rows)
      return html`<p class="alert" role="alert">${t('solve.neverClears', { rows: MOST_ROWS })}</p>`;
    const pattern = this.typed ?? this.#usualPattern(piecesToClear(field, rows));
    const isSolving = this.#search.status === TaskStatus.PENDING;
    const submit = (event: Event) => {
      event.preventDefault();
      void this.#search.run([isSolving ? null : { field, rows, rules, pattern }]);
    };
    const nameOf = (each: number) =>
      t('solve.rows', { rows: each, pieces: piecesToClear(field, each) });
    return html`
      ${this.renderStart(() => this.#change(() => ([this.start, this.rows, this.typed] = [this.bench.at, undefined, undefined])))}
      <form class="stack" @submit=${submit}>
        ${choiceList({ values: choices, chosen: rows, nameOf, choose: (each) => this.#change(() => (this.rows = each)) }, { label: t('solve.rowsToClear') })}
        <label>
          ${t('solve.pattern')}
          <input
            maxlength="200"
            spellcheck="false"
            autocapitalize="off"
            .value=${pattern}
            @input=${({ target }: Event) => this.#change(() => (this.typed = (target as HTMLInputElement).value))}
          />
        </label>
        <small class="dim">${t('solve.aboutPatterns')}</small>
        <button class="primary">${isSolving ? t('common.cancel') : t('solve.findOdds')}</button>
      </form>
      ${this.#search.render({
        pending: () =>
          html`<progress aria-label=${t('solve.solving')} .value=${this.progress}></progress>`,
        complete: (odds) => this.#renderOdds(odds, rows),
        error: (error) =>
          html`<p class="alert" role="alert">
            ${error instanceof FormatError ? describeProblem(error.problem) : t('solve.failed')}
          </p>`,
      })}
    `;
  }

  #renderOdds({ solved, failed, untried, solutions }: Odds, rows: number) {
    const tried = solved + failed.length;
    return html`
      <p role="status">
        <b ?hidden=${untried > 0}>${formatNumber((100 * solved) / Math.max(1, tried), 2)}%</b>
        ${t('solve.cleared', { solved: formatNumber(solved), tried: formatNumber(tried) })}
        ${untried > 0 ? t('solve.untried', { count: formatNumber(untried) }) : null}
      </p>
      <div class="solutions" style="--rows: ${rows}">
        ${solutions.slice(0, this.shown).map(
          (solution) =>
            html`<button @click=${() => this.#show(solution)}>
              <block-picture
                .blocks=${guard([solution], () => blocksOf(solution.picture))}
              ></block-picture>
              ${t('solve.queuesLike', { queue: solution.queues[0], more: solution.queues.length - 1 })}
            </button>`,
        )}
      </div>
      <button
        ?hidden=${solutions.length <= this.shown}
        @click=${() => (this.shown += SOLUTIONS_AT_A_TIME)}
      >
        ${t('common.showMore')}
      </button>
      <h3 ?hidden=${failed.length === 0}>${t('solve.failing')}</h3>
      <textarea
        readonly
        rows="4"
        style="word-break: normal"
        ?hidden=${failed.length === 0}
        aria-label=${t('solve.failing')}
        .value=${failed.join(' ')}
      ></textarea>
    `;
  }
}
