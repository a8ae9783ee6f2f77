import { Task } from '@lit/task';
import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { listedModes, modeOf } from '../../catalogue/catalogue.ts';
import { GAME_NAMES, type GameName } from '../../engine/setup.ts';
import { isUnfinishedRace, resultOf, type GameRecord } from '../../formats/stored/record.ts';
import { listRecords } from '../../storage/records.ts';
import { AppElement } from '../../ui/app-element.ts';
import { choiceButtons, gameButtons } from '../../ui/choices.ts';
import { formatResult } from '../../ui/format.ts';
import { icon } from '../../ui/icons.ts';
import { currentLocale } from '../../ui/language.ts';
import '../../ui/line-chart.ts';
import { pageHeader } from '../../ui/page-header.ts';
import { addressToStart } from '../../ui/start-address.ts';
import { baseStyles, pageStyles } from '../../ui/styles.ts';
import { reportIfFault } from '../../ui/task-errors.ts';
import { common, modeWords } from '../../ui/words/common.ts';
import { recordsStyles } from './records-styles.ts';
import { conditionsOf, tablesOf, type Table } from './tables.ts';
import { recordWords } from './words.ts';

const RECENT_SHOWN = 10;

/** A game in a table has a place; elsewhere it names its table. */
function renderRow(record: GameRecord, place?: number) {
  const t = recordWords();
  const { ranking } = modeOf(record.variant);
  const { lines, chain } = record.counts;
  const facts = [
    lines !== undefined && t.lines(lines),
    chain && t.chain(chain),
    ...(place ? [] : conditionsOf(record)),
  ];
  const date = new Date(record.date);
  return html`
    <li>
      ${place && html`<span class="place">${place}</span>`}
      <p>
        <b
          >${isUnfinishedRace(record) ? common().unfinished : formatResult(resultOf(record), ranking)}</b
        >
        <small class="dim">${facts.filter(Boolean).join(' · ')}</small>
      </p>
      <small class="dim"
        >${date.toLocaleDateString(currentLocale(), { dateStyle: 'medium' })}</small
      >
      <a
        class="button icon ${record.hasReplay ? '' : 'gone'}"
        href="#/replay/${record.id}"
        aria-label=${common().replay}
        >${icon('play')}</a
      >
    </li>
  `;
}

function renderTable({ best, progress, longestChain }: Table) {
  const t = recordWords();
  const [first] = best;
  return html`
    <section class="card stack">
      <header>
        <h2>${first.challenge ? common().challenge : common().best}</h2>
        <p class="dim">${conditionsOf(first).join(' · ')}</p>
      </header>
      <p ?hidden=${longestChain === undefined}>${common().longestChain} <b>${longestChain}</b></p>
      <line-chart
        ?hidden=${progress.length < 2}
        .values=${progress}
        .label=${t.progress(progress.length)}
        .format=${(result: number) => formatResult(result, modeOf(first.variant).ranking)}
      ></line-chart>
      <ol>
        ${best.map((record, index) => renderRow(record, index + 1))}
      </ol>
    </section>
  `;
}

@customElement('records-screen')
export class RecordsScreen extends AppElement {
  static override styles = [baseStyles, pageStyles, recordsStyles];

  @state() private game: GameName = GAME_NAMES[0];
  @state() private mode = '';

  /** Newest first. */
  readonly #records: Task<[], GameRecord[]> = new Task(this, {
    args: () => [],
    task: async () => (await listRecords()).filter(({ variant }) => !modeOf(variant).isUnlisted),
    onComplete: (records) => this.#showGame(records.at(0)?.variant.game ?? this.game, records),
    onError: reportIfFault,
  });

  /** Opens on the mode of that game that was played last. */
  #showGame(game: GameName, records = this.#records.value): void {
    this.game = game;
    this.mode =
      records?.find(({ variant }) => variant.game === game)?.variant.mode ?? listedModes(game)[0];
  }

  protected override render() {
    const { game, mode } = this;
    const records = this.#records.value?.filter(
      ({ variant }) => variant.game === game && variant.mode === mode,
    );
    if (!records) return pageHeader(common().records);
    const t = recordWords();
    return html`
      ${pageHeader(common().records)}
      <div class="stack">
        <div class="row">${gameButtons(game, (each) => this.#showGame(each))}</div>
        <div class="row modes" role="group" aria-label=${t.mode}>
          ${choiceButtons({ values: listedModes(game), chosen: mode, nameOf: (each) => modeWords(each).name, choose: (each) => (this.mode = each) })}
        </div>
        ${records.length > 0 ? this.#renderRecords(records) : this.#renderEmpty()}
        <a class="button primary" href=${addressToStart(game, mode)}>
          ${common().play(modeWords(mode).name)}
        </a>
      </div>
    `;
  }

  #renderRecords(records: GameRecord[]) {
    const tables = tablesOf(records).map(renderTable);
    // The recent games come second, so that a long run of challenges cannot bury them.
    return html`
      <div class="cards">
        ${tables.shift()}
        <section class="card stack">
          <h2>${recordWords().recent}</h2>
          <ol>
            ${records.slice(0, RECENT_SHOWN).map((record) => renderRow(record))}
          </ol>
        </section>
        ${tables}
      </div>
    `;
  }

  #renderEmpty() {
    const { game, mode } = this;
    const t = recordWords();
    return html`
      <div class="card stack empty">
        <h2>${modeOf({ game, mode }).ranking ? t.empty : t.unranked}</h2>
        <p class="dim">${modeWords(mode).about}</p>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'records-screen': RecordsScreen;
  }
}
