import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { CUSTOM_MODE, isTimed, listedModes, modeOf } from '../../catalogue/catalogue.ts';
import { blocksIn } from '../../components/block-picture.ts';

import type { Block } from '../../engine/field.ts';
import { GAME_NAMES, type GameName } from '../../engine/setup.ts';
import { makePlayAddress, routeOf } from '../../formats/links/address.ts';
import { orUnread } from '../../storage/errors.ts';
import { readHoldings } from '../../storage/holdings.ts';
import { roomToRejoin, type ListedRoom } from '../../storage/rooms/list.ts';
import { listSaves, type ListedSave } from '../../storage/saves/saves.ts';
import { AppElement } from '../../ui/app-element.ts';
import { setBusy } from '../../ui/busy.ts';
import { face } from '../../ui/face.ts';
import { formatNumber, formatTime, formatWins } from '../../ui/format.ts';
import { entryState, updateEntry } from '../../ui/history.ts';
import { icon } from '../../ui/icons.ts';
import { orNotice } from '../../ui/load.ts';
import { pageTitle } from '../../ui/page-title.ts';

import { baseStyles, pageStyles } from '../../ui/styles.ts';
import { tabBar, tabPageStyles } from '../../ui/tab-bar.ts';
import { common, modeWords, titleOf } from '../../ui/words/common.ts';
import type { Sheet } from './home-sheets.ts';
import { homeStyles } from './home-styles.ts';
import { isInstalled, promptToInstall } from './install.ts';
import type { Progress } from './progress.ts';
import { homeWords } from './words.ts';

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
  @property({ attribute: false }) room?: ListedRoom | null;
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
    this.untilDisconnected(() => setBusy(this, false));
    const { connection: signal } = this;
    // Again, because the game that was just left saves as it goes.
    refresh();
    // Another tab may have played in the meantime.
    addEventListener('focus', refresh, { signal });
    addEventListener('appinstalled', () => this.#close(), { signal });
    const leftOpen = GAME_NAMES.find((game) => game === entryState().view);
    if (leftOpen) void this.#open(leftOpen);
  }

  protected override willUpdate(): void {
    // An update waits until a match with a friend is over.
    setBusy(this, this.isConnected && this.room?.phase === 'match');
  }

  protected override render() {
    const [t, names] = [homeWords(), common()];
    const [last, run] = [this.saves?.at(0), this.progress?.run ?? 0];
    return html`
      <header>
        <h1>${pageTitle()}</h1>
        ${run > 1 ? html`<p class="dim">${names.daysRunning(run)}</p>` : html`<p class="dim" lang="ja">落ち物パズル</p>`}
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
        <a class="button quiet" href="#/help/${GAME_NAMES[0]}">${names.howToPlay}</a>
        <button class="quiet" @click=${() => void this.#open('paste')}>${t.paste}</button>
        <button class="quiet install" ?hidden=${isInstalled()} @click=${() => this.#install()}>
          ${t.install}
        </button>
      </div>
      ${tabBar('play')} ${this.renderSheet?.()}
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
    const [t, { done = 0, parts = 1 } = {}] = [homeWords(), this.progress];
    return html`<a class="card today" href="#/daily">
      <small>${t.today}</small> <strong>${common().todayAbout}</strong>
      <span>${t.sameForAll}${done > 0 ? ` · ${t.done(done, parts)}` : ''}</span>
      <span class="meter" style="--share: ${done / parts}"></span
    ></a>`;
  }

  #renderRejoin({ name, phase }: ListedRoom) {
    const t = homeWords();
    return wayBack(`#/friend/${name}`, t.rejoin, t.rejoinAbout[phase === 'match' ? phase : 'room']);
  }

  #renderContinue(save: ListedSave) {
    const t = homeWords();
    const { variant, challenge, wins, tick, score, level } = save;
    const progress = isTimed(modeOf(variant)) ? formatTime(tick) : formatNumber(score);
    const facts = [
      titleOf(variant),
      challenge && common().challenge,
      modeOf(variant).figures.includes('level') && t.level(level),
      wins ? formatWins(wins, variant.seat, '–') : progress,
    ];
    return wayBack(makePlayAddress(routeOf(save)), t.continue, facts.filter(Boolean).join(' · '));
  }

  #renderGame(game: GameName) {
    const t = homeWords();
    const { name, about } = common().games[game];
    const modes = listedModes(game).filter((mode) => mode !== CUSTOM_MODE);
    return html`
      <section class="card game ${game}" aria-label=${name}>
        <div>
          <h2>${name}</h2>
          <p class="dim">${this.progress?.nextMedalIn(game) ?? about}</p>
        </div>
        <block-picture .game=${game} .blocks=${PICTURES[game]}></block-picture>
        <div class="row">
          ${modes.map(
            (mode, index) => html`
              <a
                class="button ${index === 0 ? 'selected' : ''} ${index < MODES_SHOWN ? '' : 'further'}"
                href=${makePlayAddress({ game, mode, challenge: null })}
                title=${modeWords(mode).about}
              >
                ${modeWords(mode).name}
                ${this.hasPlayed ? html`<small>${this.#bestOf(game, mode)}</small>` : null}
                <span class="about" aria-hidden="true">${modeWords(mode).about}</span></a
              >
            `,
          )}
          <button aria-label=${t.moreOf(name)} @click=${() => void this.#open(game)}>
            ${t.more}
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
    const { versus, together, friend } = common().modes;
    return html`
      <section class="card game versus" aria-label=${versus.name}>
        <div>
          <h2>${versus.name}</h2>
          <p class="dim">${versus.about}</p>
        </div>
        <div class="faces">${face(0)}${face(1)}</div>
        <div class="row">
          <a class="button" href="#/versus" aria-label=${homeWords().versusBot}
            >${homeWords().bot}</a
          >
          <a class="button" href="#/together" title=${together.about}>${together.name}</a>
          <a class="button" href="#/friend" title=${friend.about}>${friend.name}</a>
        </div>
      </section>
    `;
  }

  async #open(sheet: Sheet): Promise<void> {
    const sheets = await orNotice(import('./home-sheets.ts'));
    if (!sheets || (sheet === 'paste' && !(await orNotice(import('../paste/index.ts'))))) return;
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
