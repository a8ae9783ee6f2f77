import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { CUSTOM_MODE, isTimed, listedModes, modeOf } from '../../catalogue/catalogue.ts';
import { blocksIn } from '../../components/block-picture.ts';
import { face } from '../../components/faces.ts';
import type { Block } from '../../engine/field.ts';
import { GAME_NAMES, type GameName } from '../../engine/setup.ts';
import { makePlayAddress, routeOf } from '../../formats/links/address.ts';
import { orUnread } from '../../storage/errors.ts';
import { readHoldings } from '../../storage/holdings.ts';
import { roomToRejoin } from '../../storage/rooms.ts';
import type { Membership } from '../../formats/stored/membership.ts';
import { listSaves, type ListedSave } from '../../storage/saves/saves.ts';
import { AppElement } from '../../ui/app-element.ts';
import { entryState, updateEntry } from '../../ui/history.ts';
import { icon } from '../../ui/icons.ts';
import { loadOrWarn } from '../../ui/load.ts';
import { pageTitle } from '../../ui/page-header.ts';
import { isInstalled } from '../../ui/platform.ts';
import { baseStyles, pageStyles } from '../../ui/styles.ts';
import { tabBar, tabPageStyles } from '../../ui/tab-bar.ts';
import { keepUpToDate } from '../../widgets/up-to-date.ts';
import { formatNumber, formatTime, formatWins } from '../../words/format.ts';
import { aboutMode, nameOfMode, titleOf } from '../../words/names.ts';
import { t } from '../../words/translate.ts';
import type { Sheet } from './home-sheets.ts';
import { homeStyles } from './home-styles.ts';
import { promptToInstall } from './install.ts';
import type { Progress } from './progress.ts';

/** On a phone. */
const MODES_SHOWN = 3;
const PICTURES: Record<GameName, Block[]> = {
  lines: blocksIn('....I', 'T...I', 'TT.LI', 'TLLLI'),
  chains: blocksIn('.RG', 'RRG', 'BBY'),
};

const wayBack = (address: string, name: string, about: string) => html`
  <a class="card continue" href=${address} data-start>
    <span><strong>${name}</strong> <small>${about}</small></span>
    ${icon('play')}
  </a>
`;

@customElement('home-screen')
export class HomeScreen extends AppElement {
  static override styles = [baseStyles, pageStyles, tabPageStyles, homeStyles];

  /** Found before the screen is shown, so that Continue does not push the rest down later. */
  @property({ attribute: false }) saves?: ListedSave[];
  @property({ attribute: false }) room?: Membership | null;
  /** A newcomer's home has only the games. */
  @property({ attribute: false }) hasPlayed = false;
  @state() private progress?: Progress;
  @state() private offersSafety = false;
  @state() private renderSheet?: () => unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    const refresh = () => {
      void orUnread(this.#readStore());
      void orUnread(roomToRejoin().then((room) => (this.room = room)));
    };
    const { connection: signal } = this;
    // Again, because the game that was just left saves as it goes.
    refresh();
    keepUpToDate(refresh, signal);
    addEventListener('appinstalled', () => this.#close(), { signal });
    const leftOpen = GAME_NAMES.find((game) => game === entryState().view);
    if (leftOpen) void this.#open(leftOpen);
  }

  protected override render() {
    const [last, run] = [this.saves?.at(0), this.progress?.run ?? 0];
    return html`
      ${tabBar('play')}
      <header>
        <h1>${pageTitle()}</h1>
        <sync-notice
          >${run > 1 ? html`<p class="dim">${t('common.daysRunning', { days: run })}</p>` : html`<p class="dim" lang="ja">落ち物パズル</p>`}</sync-notice
        >
      </header>
      <div class="returns">
        ${this.room && this.#renderRejoin(this.room)} ${last && this.#renderContinue(last)}
        ${this.hasPlayed ? this.#renderToday() : null}
      </div>
      <div class="games">
        ${GAME_NAMES.map((game) => this.#renderGame(game))} ${this.#renderVersus()}
      </div>
      ${this.progress?.renderNextStep()}
      ${this.offersSafety ? html`<keep-safe @install=${() => this.#install()}></keep-safe>` : null}
      <div class="row more">
        <a class="button quiet" href="#/help/${GAME_NAMES[0]}">${t('common.howToPlay')}</a>
        <button class="quiet" @click=${() => void this.#open('paste')}>${t('home.paste')}</button>
        <button class="quiet install" ?hidden=${isInstalled()} @click=${() => this.#install()}>
          ${t('home.install')}
        </button>
      </div>
      ${this.renderSheet?.()}
    `;
  }

  async #readStore(): Promise<void> {
    const [saves, { hasPlayed, isWorthKeeping }] = await Promise.all([listSaves(), readHoldings()]);
    [this.saves, this.hasPlayed] = [saves, hasPlayed];
    if (!hasPlayed && !isWorthKeeping) return;
    // Home works without it, so a failure to fetch it goes unmentioned.
    await import('./progress.ts').then(
      async ({ readProgress, needsKeepingSafe }) => {
        if (hasPlayed) this.progress = await readProgress(saves.at(0)?.variant.game);
        if (isWorthKeeping) this.offersSafety ||= await needsKeepingSafe();
      },
      () => undefined,
    );
  }

  #renderToday() {
    const { done = 0, parts = 1 } = this.progress ?? {};
    return html`<a class="card today" href="#/daily">
      <small>${t('home.today')}</small> <strong>${t('common.todayAbout')}</strong>
      <span
        >${t('home.sameForAll')}${done > 0 ? ` · ${t('home.done', { count: done, all: parts })}` : ''}</span
      >
      <span class="meter" style="--share: ${done / parts}"></span
    ></a>`;
  }

  #renderRejoin({ address, hasMatch }: Membership) {
    return wayBack(address, t('home.rejoin'), t(`home.rejoinAbout.${hasMatch ? 'match' : 'room'}`));
  }

  #renderContinue(save: ListedSave) {
    const { variant, challenge, wins, tick, score, level } = save;
    const progress = isTimed(modeOf(variant)) ? formatTime(tick) : formatNumber(score);
    const facts = [
      titleOf(variant),
      challenge && t('common.challenge'),
      !wins && modeOf(variant).figures.includes('level') && t('home.level', { level }),
      wins ? formatWins(wins, variant.seat, '–') : progress,
    ];
    return wayBack(
      makePlayAddress(routeOf(save)),
      t('home.continue'),
      facts.filter(Boolean).join(' · '),
    );
  }

  #renderGame(game: GameName) {
    const modes = listedModes(game).filter((mode) => mode !== CUSTOM_MODE);
    return html`
      <section class="card game ${game}" aria-label=${t(`games.${game}.name`)}>
        <div>
          <h2>${t(`games.${game}.name`)}</h2>
          <p class="dim">${this.progress?.nextMedalIn(game) ?? t(`games.${game}.about`)}</p>
        </div>
        <block-picture .game=${game} .blocks=${PICTURES[game]}></block-picture>
        <div class="row">
          ${modes.map(
            (mode, index) => html`
              <a
                class="button ${index === 0 ? 'selected' : ''} ${index < MODES_SHOWN ? '' : 'further'}"
                href=${makePlayAddress({ game, mode, challenge: null })}
                title=${aboutMode(mode)}
              >
                ${nameOfMode(mode)}
                ${this.hasPlayed ? html`<small>${this.#bestOf(game, mode)}</small>` : null}
                <span class="about" aria-hidden="true">${aboutMode(mode)}</span></a
              >
            `,
          )}
          <button
            aria-label=${t('home.moreOf', { game: t(`games.${game}.name`) })}
            @click=${() => void this.#open(game)}
          >
            ${t('home.more')}
          </button>
        </div>
      </section>
    `;
  }

  /** A blank keeps the line's place until the records have been read. */
  #bestOf(game: GameName, mode: string) {
    return this.progress ? (this.progress.bestOf(game, mode) ?? '–') : '\u00a0';
  }

  #renderVersus() {
    return html`
      <section class="card game versus" aria-label=${t('modes.versus.name')}>
        <div>
          <h2>${t('modes.versus.name')}</h2>
          <p class="dim">${t('modes.versus.about')}</p>
        </div>
        <div class="faces">${face(0)}${face(1)}</div>
        <div class="row">
          ${GAME_NAMES.map(
            (game) =>
              html`<a class="button" href="#/seek/${game}"
                >${t('home.anyone')} <small>${t(`games.${game}.name`)}</small></a
              >`,
          )}
          <a class="button" href="#/top">${t('strangers.titles.top')}</a>
          <a class="button" href="#/versus" aria-label=${t('home.versusBot')}>${t('home.bot')}</a>
          <a class="button" href="#/together" title=${t('modes.together.about')}
            >${t('modes.together.name')}</a
          >
          <a class="button" href="#/friend" title=${t('modes.friend.about')}
            >${t('modes.friend.name')}</a
          >
        </div>
      </section>
    `;
  }

  async #open(sheet: Sheet): Promise<void> {
    const sheets = await loadOrWarn(import('./home-sheets.ts'));
    if (!sheets || (sheet === 'paste' && !(await loadOrWarn(import('../paste/index.ts'))))) return;
    this.renderSheet = () => sheets.renderSheet(sheet, this.saves, () => this.#close());
  }

  #close(): void {
    this.renderSheet = undefined;
    updateEntry({ view: undefined });
  }

  #install(): void {
    if (!promptToInstall()) void this.#open('install');
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'home-screen': HomeScreen;
  }
}
