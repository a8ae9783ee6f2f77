import { Task } from '@lit/task';
import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { GAME_NAMES, type GameName } from '../../engine/setup.ts';
import { sumOf } from '../../engine/table.ts';
import { bestsIn, type Best } from '../../storage/records/bests.ts';
import { RECENT_WEEKS, standingsIn } from '../../storage/records/standings.ts';
import { AppElement } from '../../ui/app-element.ts';
import { linkCard } from '../../ui/buttons.ts';
import '../../ui/line-chart.ts';
import { pageTitle } from '../../ui/page-header.ts';
import { baseStyles, pageStyles } from '../../ui/styles.ts';
import { tabBar, tabPageStyles } from '../../ui/tab-bar.ts';
import { reportIfFault } from '../../ui/task-errors.ts';
import { bestResult, conditionsOfBest, describeNextMedal } from '../../widgets/medals.ts';
import { followArrivals } from '../../widgets/up-to-date.ts';
import { formatNumber } from '../../words/format.ts';
import { nameOfMode } from '../../words/names.ts';
import { t } from '../../words/translate.ts';
import { readDay } from '../daily/summary.ts';
import { overviewOf, ratingFigures, ratingStyles, type Overview } from '../train/summary.ts';
import { totalsOf } from './totals.ts';

async function readGame(game: GameName) {
  const [overview, standings] = await Promise.all([overviewOf(game), standingsIn(game)]);
  return { overview, standings, bests: await bestsIn(game, standings) };
}

async function readStanding() {
  const [games, { days }] = await Promise.all([Promise.all(GAME_NAMES.map(readGame)), readDay()]);
  const standings = games.flatMap((game) => [...game.standings.values()]);
  return { games, days, totals: totalsOf(standings, Date.now()) };
}

/** The player's ratings, bests and totals, and the way to records and settings. */
@customElement('you-screen')
export class YouScreen extends AppElement {
  static override styles = [
    baseStyles,
    pageStyles,
    tabPageStyles,
    ratingStyles,
    css`
      :host {
        --page-width: 880px;
      }
      .cards {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
        gap: inherit;
      }
      .card {
        align-content: start;
      }
      @media (min-width: 45em) and (min-height: 32em) {
        .cards {
          grid-template-columns: 1fr 1fr;
        }
        section.card {
          padding: 24px;
        }
      }
      table {
        border-collapse: collapse;
        font-variant-numeric: tabular-nums;
      }
      th,
      td {
        padding: 7px 0;
        border-top: 1px solid var(--chip);
        text-align: start;
      }
      td {
        padding-left: 8px;
        text-align: end;
      }
      th small {
        display: block;
        font-weight: 400;
      }
      td:last-child {
        white-space: nowrap;
      }
      td.dim {
        font-size: 0.8rem;
      }
      dl {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
        gap: 12px 8px;
        margin: 0;
      }
      /* The figures stay level where a name takes two lines. */
      dl > div {
        display: grid;
        align-content: space-between;
      }
      dt {
        color: var(--dim);
        font-size: 0.8rem;
      }
      dd {
        margin: 0;
        font-size: 1.3rem;
        font-weight: 800;
        line-height: 1.2;
      }
    `,
  ];

  readonly #standing = new Task(this, {
    args: () => [],
    task: readStanding,
    onError: reportIfFault,
  });

  override connectedCallback(): void {
    super.connectedCallback();
    followArrivals(() => void this.#standing.run(), this.connection);
  }

  protected override render() {
    return html`
      ${tabBar('you')}
      <h1>${pageTitle(t('tabs.you'))}</h1>
      <div class="cards">
        ${linkCard({ address: '#/records', name: t('tabs.records'), about: t('you.recordsAbout') })}
        ${linkCard({ address: '#/settings', name: t('tabs.settings'), about: t('you.settingsAbout') })}
        ${this.#standing.value?.games.map(({ overview, bests }) => this.#renderGame(overview, bests))}
      </div>
      <div class="cards" ?hidden=${!this.#standing.value}>
        ${linkCard({ address: '#/player', name: t('strangers.online'), about: t('you.onlineAbout') })}
        ${linkCard({ address: '#/sync', name: t('sync.title'), about: t('you.syncAbout') })}
        ${linkCard({ address: '#/import', name: t('import.title'), about: t('import.link') })}
      </div>
      ${this.#renderTotals()}
    `;
  }

  #renderGame(overview: Overview, bests: Best[]) {
    const row = (name: unknown, next: string, result: unknown) =>
      html`<tr>
        <th scope="row">${name}</th>
        <td class="dim">${next}</td>
        <td>${result ?? '–'}</td>
      </tr>`;
    return html`
      <section class="card stack">
        <h2>${t(`games.${overview.game}.name`)}</h2>
        ${ratingFigures(overview)}
        <table>
          ${bests.map((best) => row(html`${nameOfMode(best.mode)} <small class="dim">${conditionsOfBest(best)}</small>`, describeNextMedal(best, best.record), bestResult(best)))}
          ${row(t('you.storm'), '', overview.bestStorm || undefined)}
        </table>
      </section>
    `;
  }

  #renderTotals() {
    if (!this.#standing.value) return null;
    const { games, totals, days } = this.#standing.value;
    const figures: [string, number][] = [
      ...(['games', 'minutes', 'lines', 'popped'] as const).map((name): [string, number] => [
        t(`you.${name}`),
        totals[name],
      ]),
      [t('common.longestChain'), totals.chain],
      [t('you.puzzles'), sumOf(games.map(({ overview }) => overview.puzzlesSolved))],
      [t('you.days'), days],
    ];
    return html`
      <section class="card stack">
        <h2>${t('you.totals')}</h2>
        <dl>
          ${figures.map(
            ([name, figure]) =>
              html`<div>
                <dt>${name}</dt>
                <dd>${formatNumber(figure)}</dd>
              </div>`,
          )}
        </dl>
        <line-chart
          ?hidden=${totals.minutes === 0}
          .values=${totals.weeks}
          .label=${t('you.byWeek', { weeks: RECENT_WEEKS })}
          .format=${formatNumber}
        ></line-chart>
      </section>
    `;
  }
}
