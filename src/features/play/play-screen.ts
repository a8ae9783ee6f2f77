import { css, html } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import '../../components/count-down.ts';
import { pageTitle } from '../../ui/page-title.ts';
import { BackGuard } from './back-guard.ts';
import { countdownMs, SaveController } from './save-controller.ts';
import { paceGap, Statistics } from '../../runtime/statistics.ts';
import type { Action } from '../../engine/action.ts';
import { modeOf } from '../../engine/logic.ts';
import { isAgainstClock } from '../../engine/mode.ts';
import { resultOf } from '../../formats/stored/record.ts';
import type { PlayRoute } from '../../formats/links/route.ts';
import { SEEN_LESSONS, type Command } from '../../formats/stored/settings.ts';
import { common, titleOf } from '../../ui/words/common.ts';
import { formatGap, formatResult } from '../../ui/format.ts';
import { playWords } from './words.ts';
import type { Device } from '../../input/early-presses.ts';
import { settings } from '../../storage/settings.ts';
import '../../ui/problem-screen.ts';
import type { PlayMenu } from './play-menu.ts';
import { SteeredScreen, type SteeredParts } from './steered-screen.ts';

/** A game that is saved as it goes, with its pause menu and result. */
@customElement('play-screen')
export class PlayScreen extends SteeredScreen {
  static override styles = [
    ...SteeredScreen.styles,
    css`
      .ahead {
        color: var(--good);
      }
      .behind {
        color: var(--warning);
      }
      :host(:not([live])) .tools {
        visibility: hidden;
      }
      .lesson {
        grid-area: figures;
        align-self: start;
        margin-top: 12px;
        padding: 0;
        color: var(--link);
        font-size: 0.75em;
      }
      @container (min-aspect-ratio: 1) {
        .lesson {
          grid-area: hold;
        }
      }
    `,
  ];

  @property({ attribute: false }) route!: PlayRoute;
  @query('play-menu') private menu!: PlayMenu | null;
  /** Play begins without the menu, which follows. */
  @state() private menuCode: 'coming' | 'loaded' | 'failed' = 'coming';

  readonly #statistics = new Statistics(this.engine, () => this.saves.run);
  protected readonly saves: SaveController = new SaveController(this, this.engine);

  constructor() {
    super();
    new BackGuard(this, this.engine);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { connection: signal } = this;
    // An error event without an error is only the browser's notice, such as of a resize loop.
    addEventListener('error', ({ error }) => Boolean(error) && this.saves.crashed(), { signal });
    addEventListener('unhandledrejection', () => this.saves.crashed(), { signal });
    addEventListener('pagehide', () => this.engine.pause(), { signal });
    void this.saves.open(this.route);
    import('../../app/companions.ts').then(
      () => (this.menuCode = 'loaded'),
      () => (this.menuCode = 'failed'),
    );
  }

  protected get takesCommands(): boolean {
    return this.engine.game !== null && !this.saves.obstacle && !this.menu?.ignoresInput;
  }

  protected command(command: Command): void {
    const { engine, saves } = this;
    if (!this.takesCommands) return;
    if (command === 'restart') saves.startAgain();
    else if (command === 'pause' && engine.isLive) engine.pause();
    else if (command === 'pause') saves.resume();
  }

  protected override used(device: Device, action: Action): void {
    super.used(device, action);
    this.#statistics.used(device, action);
  }

  protected parts(): SteeredParts {
    const { status, game } = this.engine;
    return {
      caption: this.#renderTarget(),
      concealed: status === 'paused' && isAgainstClock(modeOf(this.route)),
      tools: this.tool('pause'),
      extras: [
        status === 'ready'
          ? keyed(game, html`<count-down .ms=${countdownMs()}></count-down>`)
          : null,
        this.#renderLessonOffer(),
      ],
    };
  }

  protected override render() {
    const { engine, saves } = this;
    const hasMenu = saves.obstacle !== null || (engine.game !== null && !engine.isLive);
    if (hasMenu && this.menuCode === 'failed') return html`<problem-screen></problem-screen>`;
    const menu = html`<play-menu
      .engine=${engine}
      .saves=${saves}
      .record=${saves.record}
    ></play-menu>`;
    return html`
      <h1 class="unseen">${pageTitle(titleOf(this.route))}</h1>
      ${this.renderGame(this.parts())}
      ${hasMenu && this.menuCode === 'loaded' ? keyed(saves.obstacle ?? engine.status, menu) : null}
    `;
  }

  /** What there is to beat, and in a race how the game stands against it. */
  #renderTarget() {
    const { run, best } = this.saves;
    const { ranking } = modeOf(this.route);
    const beat = run?.challenge?.beat ?? null;
    if (beat !== null) return `${playWords().toBeat} ${formatResult(beat, ranking)}`;
    if (!run || !best) return titleOf(this.route);
    const gap = paceGap(run, best);
    return html`
      ${common().best} ${formatResult(resultOf(best), ranking)}
      ${gap === null ? null : html`<span class=${gap > 0 ? 'behind' : 'ahead'}>${formatGap(gap)}</span>`}
    `;
  }

  /** Few people find out by themselves how to make a chain, so a first game offers to show them. */
  #renderLessonOffer() {
    const isNew = !settings.value.seen.includes(SEEN_LESSONS) && !this.saves.best;
    const isStuck = (this.engine.game?.players[0].counts.chain ?? 0) < 2;
    if (!isNew || !isStuck || !this.engine.isLive || !modeOf(this.route).figures.includes('chain'))
      return null;
    return html`<a class="button lesson" href="#/puzzles/${this.route.game}"
      >${common().lesson}</a
    >`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'play-screen': PlayScreen;
  }
}
