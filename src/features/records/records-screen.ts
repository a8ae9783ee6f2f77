import { Task } from '@lit/task';
import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { CUSTOM_MODE, listedModes, MATCH_MODE, modeOf } from '../../catalogue/catalogue.ts';
import { GAME_NAMES, type GameName } from '../../engine/setup.ts';
import { makeCustomAddress, makePlayAddress } from '../../formats/links/address.ts';
import type { GameRecord } from '../../formats/stored/record.ts';
import { listRecords } from '../../storage/records/records.ts';
import { AppElement } from '../../ui/app-element.ts';
import { choiceButtons, gameButtons } from '../../ui/choices.ts';
import { formatResult } from '../../ui/format.ts';
import { entryState, navigate, restoreScroll, updateEntry } from '../../ui/history.ts';
import '../../ui/line-chart.ts';
import { medalMarks } from '../../ui/medal-marks.ts';
import { backLink, pageHeader } from '../../ui/page-header.ts';
import { baseStyles, pageStyles } from '../../ui/styles.ts';
import { railStyles, tabBar } from '../../ui/tab-bar.ts';
import { reportIfFault } from '../../ui/task-errors.ts';
import { common, modeWords } from '../../ui/words/common.ts';
import { progressStyles, workProgress } from '../../ui/work-progress.ts';
import { recordRow } from './record-row.ts';
import { recordsStyles } from './records-styles.ts';
import { conditionsOf, tablesOf, type Table } from './tables.ts';
import { recordWords } from './words.ts';

const FIRST_SHOWN = 10;
const MORE_SHOWN = 50;

/** What is on show. It is kept in the history entry, for the way back from a replay. */
interface View {
  game: GameName;
  mode: string;
  /** How many rows of each list. */
  recent: number;
  challenges: number;
}

const viewOf = (game: GameName, mode = listedModes(game)[0]): View => ({
  game,
  mode,
  recent: FIRST_SHOWN,
  challenges: FIRST_SHOWN,
});

const modesOf = (game: GameName) => [...listedModes(game), MATCH_MODE];

/** Matches against bots and against people are listed together. */
const listOf = ({ variant }: GameRecord) => (variant.rival ? MATCH_MODE : variant.mode);

@customElement('records-screen')
export class RecordsScreen extends AppElement {
  static override styles = [baseStyles, pageStyles, progressStyles, recordsStyles, railStyles];

  @state() private view = viewOf(GAME_NAMES[0]);
  @state() private progress = 0;

  /** Newest first. */
  readonly #records: Task<[], GameRecord[]> = new Task(this, {
    args: () => [],
    task: () =>
      listRecords({ signal: this.connection, onProgress: (share) => (this.progress = share) }),
    onComplete: (records) => {
      const game = records.at(0)?.variant.game ?? this.view.game;
      this.view = (entryState().view as View | undefined) ?? this.#lastPlayed(game, records);
      void this.updateComplete.then(restoreScroll);
    },
    onError: reportIfFault,
  });

  #lastPlayed(game: GameName, records = this.#records.value): View {
    const last = records?.find(({ variant }) => variant.game === game);
    return viewOf(game, last && listOf(last));
  }

  #show(view: View): void {
    this.view = view;
    updateEntry({ view });
  }

  protected override render() {
    const { game, mode } = this.view;
    const records = this.#records.value?.filter(
      (record) => record.variant.game === game && listOf(record) === mode,
    );
    if (!records) {
      const isLong = this.progress > 0 && this.progress < 1;
      return html`${pageHeader(common().records, backLink())}
      ${isLong ? workProgress(this.progress, () => navigate('#/')) : null} ${tabBar('records')}`;
    }
    const modes = choiceButtons({
      values: modesOf(game),
      chosen: mode,
      nameOf: (each) => modeWords(each).name,
      choose: (each) => this.#show(viewOf(game, each)),
    });
    const setUpAt: Partial<Record<string, string>> = {
      [MATCH_MODE]: '#/versus',
      [CUSTOM_MODE]: makeCustomAddress({ game }),
    };
    const address = setUpAt[mode] ?? makePlayAddress({ game, mode, challenge: null });
    return html`
      ${pageHeader(common().records, backLink())}
      <div class="stack page">
        <div class="row games">
          ${gameButtons(game, (each) => this.#show(this.#lastPlayed(each)))}
        </div>
        <div class="row modes" role="group" aria-label=${recordWords().mode}>${modes}</div>
        ${records.length > 0 ? this.#renderRecords(records) : this.#renderEmpty()}
        <a class="button primary" href=${address}>${common().play(modeWords(mode).name)}</a>
      </div>
      ${tabBar('records')}
    `;
  }

  #renderRecords(records: GameRecord[]) {
    const tables = tablesOf(records.filter(({ challenge }) => !challenge));
    const [first, ...others] = tables.map((table) => this.#renderTable(table));
    // Any number of sequences may have been played, so each gets a row, with its best game.
    const challenges = tablesOf(records.filter(({ challenge }) => challenge));
    const bests = challenges.map(({ best }) => best[0]);
    return html`
      <div class="cards">
        ${first} ${this.#renderList('recent', records)} ${others}
        ${bests.length > 0 ? this.#renderList('challenges', bests) : null}
      </div>
    `;
  }

  #renderTable({ best, progress, longestChain }: Table) {
    const [first] = best;
    return html`
      <section class="card stack">
        <header>
          <h2>${common().best}</h2>
          <p class="dim">${conditionsOf(first).join(' · ')}</p>
        </header>
        ${medalMarks(first.variant)}
        <p ?hidden=${longestChain === undefined}>${common().longestChain} <b>${longestChain}</b></p>
        <line-chart
          ?hidden=${progress.length < 2}
          .values=${progress}
          .label=${recordWords().progress(progress.length)}
          .format=${(result: number) => formatResult(result, modeOf(first.variant).ranking)}
        ></line-chart>
        <ol>
          ${best.map((record, index) => recordRow(record, this.connection, index + 1))}
        </ol>
      </section>
    `;
  }

  #renderList(name: 'recent' | 'challenges', records: GameRecord[]) {
    const t = recordWords();
    const shown = this.view[name];
    const showMore = () => this.#show({ ...this.view, [name]: shown + MORE_SHOWN });
    return html`
      <section class="card stack">
        <h2>${t[name]}</h2>
        <ol>
          ${records.slice(0, shown).map((record) => recordRow(record, this.connection))}
        </ol>
        <button ?hidden=${records.length <= shown} @click=${showMore}>${common().showMore}</button>
      </section>
    `;
  }

  #renderEmpty() {
    const t = recordWords();
    return html`
      <div class="card stack empty">
        <h2>${modeOf(this.view).isPractice ? t.unranked : t.empty}</h2>
        <p class="dim">${modeWords(this.view.mode).about}</p>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'records-screen': RecordsScreen;
  }
}
