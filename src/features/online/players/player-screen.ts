import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { GAME_NAMES, type GameName } from '../../../engine/setup.ts';
import { makePlayerAddress, makeRankingAddress } from '../../../formats/online/addresses.ts';
import {
  HistorySchema,
  MatchesSchema,
  PlayerSchema,
  type History,
  type Match,
  type Player,
} from '../../../formats/online/players.ts';
import { RACE_NAMES } from '../../../formats/online/terms.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { updateEntry } from '../../../ui/history.ts';
import '../../../ui/line-chart.ts';
import { Attempt } from '../../../widgets/attempt.ts';
import { formatDate, formatNumber, formatRating } from '../../../words/format.ts';
import { t } from '../../../words/translate.ts';
import { describeFailure, orNull } from './failures.ts';
import { faceOf, formatScore, nameOfRanking } from './figures.ts';
import { hubHeader, hubStyles, seekLinks } from './hub.ts';
import { ghostButton, matchRow, raceGhost, replayLink } from './match-row.ts';
import { OwnData } from './own-data.ts';
import { PagedList } from './paged-list.ts';
import './player-actions.ts';
import type { Visitor } from './visitor.ts';

interface Profile {
  player: Player;
  history: History;
  matches: PagedList<Match>;
  /** Set on the player's own page. */
  ownData?: OwnData;
}

/** A player's ratings, bests and matches. */
@customElement('player-screen')
export class PlayerScreen extends AppElement {
  static override styles = [
    hubStyles,
    css`
      .who {
        display: flex;
        align-items: center;
        gap: 10px;
      }
      .rating {
        display: grid;
        grid-template-columns: 1fr auto;
        align-items: center;
        gap: 0 10px;
      }
      .rating .figure {
        grid-area: 1 / 2 / 3;
      }
      @media (min-width: 45em) {
        /* The matches have a column to themselves. */
        .columns {
          grid-template-rows: auto 1fr;
        }
        .matches {
          grid-area: 1 / 2 / 3;
        }
      }
    `,
  ];

  @property({ attribute: false }) visitor!: Visitor;
  /** Without one it is the player's own page. */
  @property() name?: string;
  /** Null if there is no such player. */
  @state() private profile?: Profile | null;
  readonly #attempt = new Attempt(describeFailure);
  readonly #racing = new Attempt(describeFailure);

  override connectedCallback(): void {
    super.connectedCallback();
    this.#load();
  }

  protected override render() {
    const { profile, name, visitor } = this;
    const isOwn = profile ? Boolean(profile.ownData) : !name;
    const isGone = isOwn && !visitor.account;
    const title = (!isGone && profile?.player.name) || t('strangers.titles.player');
    const header = hubHeader(title, isOwn ? 'player' : undefined);
    if (isGone)
      return html`${header}
        <section class="card stack">
          <p role="status">${profile ? t('strangers.deleted') : t('strangers.noPlayerYet')}</p>
          ${seekLinks()}
        </section>`;
    if (profile === null)
      return html`${header}
        <p class="alert" role="alert">${t('strangers.noSuchPlayer')}</p>`;
    return html`${header} ${this.#attempt.renderFailure(() => this.#load())}
    ${profile && this.#renderProfile(profile)}`;
  }

  #load(): void {
    const name = this.name ?? this.visitor.account?.name;
    if (!name) return;
    void this.#attempt.run(async () => {
      this.profile = await orNull('notFound', this.#fetch(name));
      void this.profile?.matches.restoreScrollOf(this);
      // So that the address of one's own page can be passed on.
      if (!this.name && this.isConnected) updateEntry({}, makePlayerAddress(name));
    });
  }

  async #fetch(name: string): Promise<Profile> {
    const [{ visitor }, path] = [this, `players/${encodeURIComponent(name)}`];
    const [player, history] = await Promise.all([
      visitor.get(PlayerSchema, path),
      visitor.get(HistorySchema, `${path}/history`),
    ]);
    const matches = new PagedList(
      (offset) => visitor.get(MatchesSchema, `${path}/matches?offset=${offset}`),
      ({ id }) => id,
    );
    const isOwn = player.name === visitor.account?.name;
    return { player, history, matches, ...(isOwn && { ownData: new OwnData(visitor) }) };
  }

  #renderProfile({ player, history, matches, ownData }: Profile) {
    const { visitor } = this;
    const { name, since, isBanned } = player;
    const seatIn = ({ players }: Match) =>
      Math.max(
        0,
        players.findIndex((each) => each.name === name),
      );
    const actions = html`<section class="card">
      <player-actions .visitor=${visitor} .name=${name}></player-actions>
    </section>`;
    return html`<div class="stack columns">
      <div class="stack">
        <p class="who dim">${faceOf(name)} ${t('strangers.since', { date: formatDate(since) })}</p>
        ${isBanned ? html`<p class="alert">${t('strangers.isBanned')}</p>` : null}
        ${GAME_NAMES.map((game) => this.#renderRating(game, player, history))}
        ${this.#renderBests(player)} ${visitor.account && !ownData ? actions : null}
      </div>
      <section class="card stack matches">
        <h2>${t('strangers.matches')}</h2>
        ${matches.render((match) => matchRow(match, seatIn(match)), t('strangers.noMatches'))}
        ${ownData && matches.items?.length === 0 ? seekLinks() : null}
      </section>
      ${ownData && visitor.account ? html`<div class="stack">${ownData.render(visitor.account)}</div>` : null}
    </div>`;
  }

  #renderRating(game: GameName, { ratings }: Player, history: History) {
    const rating = ratings[game];
    const { matches: count, wins, isProvisional } = rating;
    const since = history[game].at(0)?.[0];
    return html`<section class="card stack">
      <div class="rating">
        <h2>${nameOfRanking(game)}</h2>
        <small class="dim">${t('strangers.record', { count, wins })}</small>
        <p class="figure ${count > 0 ? '' : 'dim'}">${formatRating(rating)}</p>
      </div>
      <line-chart
        ?hidden=${history[game].length < 2}
        .values=${history[game].map(([, value]) => value)}
        .label=${since ? t('strangers.ratingSince', { date: formatDate(since) }) : ''}
        .format=${formatNumber}
      ></line-chart>
      <small class="dim" ?hidden=${count === 0 || !isProvisional}
        >${t('strangers.provisional')}</small
      >
    </section>`;
  }

  #renderBests({ bests }: Player) {
    const rows = RACE_NAMES.flatMap((race) => {
      const best = bests[race];
      if (!best) return [];
      const { score, match, date } = best;
      const what = nameOfRanking(race);
      const begin = () => raceGhost(this.visitor, match, score, this.connection);
      return html`<li>
        <a class="grows" href=${makeRankingAddress(race)}
          ><b>${what}</b> <small class="dim">${formatDate(date)}</small></a
        >
        <b>${formatScore(race, score)}</b> ${replayLink(match, what)}
        ${ghostButton(what, () => void this.#racing.run(begin))}
      </li>`;
    });
    if (rows.length === 0) return null;
    return html`<section class="card stack">
      <h2>${t('strangers.bests')}</h2>
      ${this.#racing.renderFailure()}
      <ul class="list">
        ${rows}
      </ul>
    </section>`;
  }
}
