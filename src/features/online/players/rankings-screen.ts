import { css, html, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { GAME_NAMES } from '../../../engine/setup.ts';
import { makePlayerAddress, makeRankingAddress } from '../../../formats/online/addresses.ts';
import { PERIODS, type Entry, type Period, type Ranking } from '../../../formats/online/players.ts';
import { RACE_NAMES, RACES } from '../../../formats/online/terms.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { choiceButtons, choiceList } from '../../../ui/choices.ts';
import { updateEntry } from '../../../ui/history.ts';
import { Attempt } from '../../../widgets/attempt.ts';
import { formatNumber, formatRating } from '../../../words/format.ts';
import { t } from '../../../words/translate.ts';
import { describeFailure } from './failures.ts';
import { formatScore, isRace, nameOfRanking } from './figures.ts';
import { hubHeader, hubStyles } from './hub.ts';
import { ghostButton, raceGhost, replayLink } from './match-row.ts';
import { PagedList } from './paged-list.ts';
import type { Visitor } from './visitor.ts';

const BY_GAME = GAME_NAMES.flatMap((game) => [
  game,
  ...RACE_NAMES.filter((race) => RACES[race] === game),
]);

const titleOf = (ranking: Ranking) =>
  isRace(ranking)
    ? `${nameOfRanking(RACES[ranking])} · ${nameOfRanking(ranking)}`
    : `${nameOfRanking(ranking)} · ${t('strangers.rating')}`;

/** One ranking for one period, with the player's own place and the way to get one. */
@customElement('rankings-screen')
export class RankingsScreen extends AppElement {
  static override styles = [
    hubStyles,
    css`
      select {
        font-size: 1.1rem;
      }
      .periods {
        gap: 6px;
      }
      .periods button {
        padding: 0 6px;
        font-size: 0.9rem;
      }
      .list li {
        gap: 6px;
      }
      .place {
        display: grid;
        flex: none;
        place-content: center;
        min-width: 1.7em;
        height: 1.7em;
        border-radius: 1em;
        color: var(--dim);
        font-size: 0.9rem;
        font-weight: 800;
      }
      li:nth-child(-n + 3) .place {
        background: #ffd15c;
        color: #201a05;
      }
      li:nth-child(2) .place {
        background: #d5d3e6;
      }
      li:nth-child(3) .place {
        background: #e5a06b;
      }
      .mine b {
        color: var(--link);
      }
      .own p {
        display: flex;
        flex-wrap: wrap;
        align-items: baseline;
        gap: 0 10px;
      }
      .own p > :last-child:not(:first-child) {
        margin-left: auto;
      }
    `,
  ];

  @property({ attribute: false }) visitor!: Visitor;
  @property() ranking!: Ranking;
  @property() period!: Period;
  /** Undefined until the server has said. */
  @state() private own?: Entry | null;
  #entries!: PagedList<Entry>;
  readonly #racing = new Attempt(describeFailure);

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('ranking') && !changed.has('period')) return;
    const { visitor, ranking, period } = this;
    if (this.hasUpdated) updateEntry({}, makeRankingAddress(ranking, period));
    this.own = undefined;
    const fetchPage = async (offset: number) => {
      const page = await visitor.rankingOf(ranking, period, { offset });
      if (ranking === this.ranking && period === this.period) this.own = page.own;
      return page;
    };
    this.#entries = new PagedList(fetchPage, ({ name }) => name);
    if (!this.hasUpdated) void this.#entries.restoreScrollOf(this);
  }

  protected override render() {
    const { ranking, period } = this;
    const empty = t(`strangers.nobodyListed.${isRace(ranking) ? 'race' : 'rating'}`);
    return html`
      ${hubHeader(t('strangers.titles.top'), 'top')}
      <div class="stack columns">
        <div class="stack">
          ${choiceList(
            {
              values: BY_GAME,
              chosen: ranking,
              nameOf: titleOf,
              choose: (chosen) => (this.ranking = chosen),
            },
            { label: t('strangers.ranking') },
          )}
          <div class="row periods">
            ${choiceButtons({
              values: PERIODS,
              chosen: period,
              nameOf: (each) => t(`strangers.periods.${each}`),
              choose: (chosen) => (this.period = chosen),
            })}
          </div>
          <section class="card stack own" aria-label=${t('strangers.yourPlace')}>
            ${this.#renderOwn()}
            <a
              class="button primary"
              data-start
              href="#/${isRace(ranking) ? 'ranked' : 'seek'}/${ranking}"
              >${isRace(ranking) ? t('picker.playRanked') : t('strangers.titles.seek')}</a
            >
          </section>
        </div>
        <section class="card stack" aria-label=${titleOf(ranking)}>
          ${this.#racing.renderFailure()}
          ${this.#entries.render((entry) => this.#renderEntry(entry), empty)}
          <small class="dim" ?hidden=${period === 'all'}>${t('strangers.periodsAbout')}</small>
        </section>
      </div>
    `;
  }

  #renderOwn() {
    const { own, ranking } = this;
    if (own === undefined) return html`<p class="figure dim" aria-hidden="true">…</p>`;
    if (!own) return html`<p class="dim">${this.#whyUnlisted}</p>`;
    return html`<p>
      <span class="dim">${t('strangers.yourPlace')}</span>
      <span class="figure">${t('strangers.place', { place: own.place })}</span>
      <b>${formatScore(ranking, own.score)}</b>
    </p>`;
  }

  get #whyUnlisted(): string {
    const [{ ranking }, { account }] = [this, this.visitor];
    if (account?.isBanned) return t('online.refusals.banned');
    if (isRace(ranking))
      return t(`strangers.unlisted.${account?.bests[ranking] ? 'period' : 'noGame'}`);
    const rating = account?.ratings[ranking];
    if (!rating?.matches) return t('strangers.unlisted.noMatch');
    return rating.isListed
      ? t('strangers.unlisted.period')
      : t('strangers.unlisted.uncertain', { rating: formatRating(rating) });
  }

  #renderEntry({ place, name, score, match }: Entry) {
    const { visitor } = this;
    const race = (id: string) =>
      void this.#racing.run(() => raceGhost(visitor, id, score, this.connection));
    return html`<li class=${name === visitor.account?.name ? 'mine' : ''}>
      <span class="place">${formatNumber(place)}</span>
      <a class="grows" href=${makePlayerAddress(name)}><b>${name}</b></a>
      <b>${formatScore(this.ranking, score)}</b>
      ${match && [replayLink(match, name), ghostButton(name, () => race(match))]}
    </li>`;
  }
}
