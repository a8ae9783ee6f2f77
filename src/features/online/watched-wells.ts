import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Feedback } from '../../audio/feedback.ts';
import { modeOf } from '../../catalogue/catalogue.ts';
import { EngineController } from '../../components/engine-controller.ts';
import { rivalStage } from '../../components/match-stage.ts';
import { matchStyles } from '../../components/match-styles.ts';
import '../../components/seats-announcer.ts';
import { stageStyles } from '../../components/stage-styles.ts';
import { wellStage } from '../../components/well-stage.ts';
import { outcomeOf } from '../../engine/game.ts';
import { rivalOf } from '../../engine/match/match.ts';
import type { Notice } from '../../formats/online/messages.ts';
import { variantOf, winnerByStop } from '../../formats/online/terms.ts';
import type { WatchedMatch } from '../../online/spectator.ts';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icons.ts';
import { pageTitle } from '../../ui/page-header.ts';
import { baseStyles } from '../../ui/styles.ts';
import { formatWins } from '../../words/format.ts';
import { t } from '../../words/translate.ts';
import type { ConnectionWatch } from './connection-watch.ts';

/** Both wells of a match that is being watched, and a word on it when it stands still. */
@customElement('watched-wells')
export class WatchedWells extends AppElement {
  static override styles = [
    baseStyles,
    stageStyles,
    matchStyles,
    css`
      .news {
        position: fixed;
        inset: 30% 0 auto;
        width: min(330px, 100vw - 16px);
        margin: auto;
        box-shadow: 0 16px 50px #0009;
        text-align: center;
        overflow-wrap: anywhere;
      }
      .news:not(:has(*)) {
        opacity: 0;
      }
    `,
  ];

  @property({ attribute: false }) match!: WatchedMatch;
  @property({ attribute: false }) notice!: Notice;
  @property({ attribute: false }) delay: ConnectionWatch['delay'] = null;
  @property({ type: Boolean }) isCatchingUp = false;
  /** Whose well is the large one. */
  @property({ type: Number }) seat = 0;
  @property({ attribute: false }) choose!: (seat: number) => void;

  #engine!: EngineController;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#engine = new EngineController(this, this.match.runner);
    new Feedback(this, this.#engine, { seats: [0, 1], keepsAwake: true });
  }

  get #names(): string[] {
    return this.notice.names.map((name, seat) => name || t('players.player', { number: seat + 1 }));
  }

  protected override render() {
    const [{ seat }, names] = [this, this.#names];
    const other = rivalOf(seat);
    const { variables, extras } = rivalStage(this.#engine, seat, names);
    const tools = html`<div class="tools">
      <button
        class="icon"
        aria-label=${t('common.showSeatOf', { name: names[other] })}
        @click=${() => this.choose(other)}
      >
        ${icon('hold')}
      </button>
      <a class="button icon" href="#/" aria-label=${t('common.home')} data-leave
        >${icon('close')}</a
      >
    </div>`;
    return html`
      <h1 class="unseen">${pageTitle(t('online.watchTitle'))}</h1>
      ${keyed(
        seat,
        wellStage(this.#engine, {
          seat,
          mode: modeOf(variantOf(this.match.start.terms, seat)),
          caption: names[seat],
          bars: 0,
          variables,
          announcer: html`<seats-announcer class="unseen" .names=${names}></seats-announcer>`,
          extras: [extras, tools],
        }),
      )}
      <section class="card stack news" role="status">${this.#renderNews()}</section>
    `;
  }

  #renderNews() {
    const { match, notice, delay, seat } = this;
    const stop = notice.match?.stop;
    const played = [0, 1].find((each) => outcomeOf(match.recording.game, each) === 'finished');
    const winner = stop ? winnerByStop(stop) : played;
    if (this.isCatchingUp) return html`<p>${t('online.catchingUp')}</p>`;
    if (winner === undefined) {
      const wait = delay
        ? t(`online.watchWaits.${delay}`)
        : notice.isHeld && t('online.watchWaits.held');
      return wait ? html`<p>${wait}</p>` : null;
    }
    const series = match.start.series.map((wins, each) => wins + Number(each === winner));
    return html`
      <h2>
        ${winner === null ? t('online.mismatch') : t('players.wins', { name: this.#names[winner] })}
      </h2>
      <p>${t('players.series', { score: formatWins(series, seat) })}</p>
      <p class="dim">${notice.isClosed ? t('online.awaited.closed') : t('online.nextMatch')}</p>
    `;
  }
}
