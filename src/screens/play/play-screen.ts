import { css, html } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { AppElement } from '../../components/app-element.ts';
import type { ControlHints } from '../../components/control-hints.ts';
import '../../components/control-hints.ts';
import '../../components/count-down.ts';
import type { GameBoard } from '../../components/game-board.ts';
import { icon } from '../../components/icons.ts';
import { stageStyles } from '../../components/stage-styles.ts';
import { baseStyles } from '../../components/styles.ts';
import '../../components/touch-pad.ts';
import { wellStage, type StageParts } from '../../components/well-stage.ts';
import { BackGuard } from '../../controllers/back-guard.ts';
import { EngineController } from '../../controllers/engine-controller.ts';
import { Feedback } from '../../controllers/feedback.ts';
import { countdownMs, GameKeeper } from '../../controllers/game-keeper.ts';
import { PlayerInput } from '../../controllers/player-input.ts';
import { paceGap, Tally } from '../../controllers/tally.ts';
import { GAMES, modeOf } from '../../engine/games.ts';
import { isAgainstClock } from '../../engine/mode.ts';
import { resultOf } from '../../formats/record.ts';
import type { PlayRoute } from '../../formats/route.ts';
import type { Command } from '../../formats/settings.ts';
import { common, titleOf } from '../../i18n/common.ts';
import { formatGap, formatResult } from '../../i18n/format.ts';
import { playWords } from '../../i18n/play.ts';
import { settings } from '../../storage/settings.ts';
import type { PlayMenu } from './play-menu.ts';
import './play-menu.ts';

const FAST_CHAINS_SPEED = 5;

@customElement('play-screen')
export class PlayScreen extends AppElement {
  static override styles = [
    baseStyles,
    stageStyles,
    css`
      :host([live]) {
        touch-action: none;
      }
      .stage {
        -webkit-touch-callout: none;
        -webkit-user-select: none;
        user-select: none;
      }
      .ahead {
        color: var(--good);
      }
      .behind {
        color: var(--warning);
      }
      .tools.left {
        flex-direction: row-reverse;
      }
      .foot .tools {
        grid-area: auto;
        justify-self: stretch;
        justify-content: flex-end;
        pointer-events: none;
      }
      .tools button:enabled {
        pointer-events: auto;
      }
    `,
  ];

  @property({ attribute: false }) route!: PlayRoute;
  @query('game-board') private board!: GameBoard | null;
  @query('control-hints') private hints!: ControlHints | null;
  @query('play-menu') private menu!: PlayMenu | null;

  protected readonly engine = new EngineController(this);
  readonly #tally = new Tally(this.engine, () => this.#keeper.run);
  readonly #keeper: GameKeeper = new GameKeeper(this, this.engine);
  readonly #player = new PlayerInput(this, this.engine, {
    cellSize: () => this.board?.cellSize ?? 0,
    command: (command) => this.#command(command),
    used: (device, action) => {
      this.#tally.used(device, action);
      this.hints?.used(device, action);
    },
  });

  constructor() {
    super();
    const engine = this.engine;
    new Feedback(this, engine, { keepsAwake: true });
    new BackGuard(this, engine);
    engine.speed = () =>
      settings.value.fastChains && modeOf(this.route).relaxed && !engine.control
        ? FAST_CHAINS_SPEED
        : 1;
    // For the pace and the undo buttons.
    engine.subscribe({ event: ({ type }) => type === 'lock' && this.requestUpdate() });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { connection: signal } = this;
    // An error event without an error is only the browser's notice, such as of a resize loop.
    addEventListener('error', ({ error }) => error && this.#keeper.crashed(), { signal });
    addEventListener('unhandledrejection', () => this.#keeper.crashed(), { signal });
    addEventListener('pagehide', () => this.engine.pause(), { signal });
    void this.#keeper.open(this.route);
  }

  #command(command: Command): void {
    const [engine, keeper] = [this.engine, this.#keeper];
    const { game } = engine;
    if (!game || keeper.obstacle || this.menu?.isDeaf) return;
    if (command === 'pause') return engine.isLive ? engine.pause() : keeper.resume();
    if (command === 'restart') return keeper.startAgain();
    if (!modeOf(game.setup).relaxed) return;
    if (command === 'undo' || command === 'redo') keeper.travel(command);
    else if (command === 'fastChains') settings.change({ fastChains: !settings.value.fastChains });
    else keeper.replaySequence(command === 'retry' ? 0 : 1);
  }

  protected override render() {
    const engine = this.engine;
    const hasMenu = this.#keeper.obstacle !== null || (engine.game !== null && !engine.isLive);
    this.toggleAttribute('live', engine.isLive);
    return html`
      <h1 class="unseen">${titleOf(this.route)}</h1>
      ${this.#renderGame()}
      ${
        hasMenu
          ? keyed(
              this.#keeper.obstacle ?? engine.status,
              html`<play-menu
                .engine=${engine}
                .keeper=${this.#keeper}
                .record=${this.#keeper.record}
              ></play-menu>`,
            )
          : null
      }
    `;
  }

  #renderGame() {
    const engine = this.engine;
    const mode = modeOf(this.route);
    const { buttons, oneHanded } = settings.value;
    const concealed = engine.status === 'paused' && isAgainstClock(mode);
    const bars = [buttons, oneHanded].filter((choice) => choice !== 'off').length;
    const extras = html`
      ${oneHanded === 'off' ? this.#renderTools() : null}
      ${engine.status === 'ready' ? keyed(engine.game, html`<count-down .ms=${countdownMs()}></count-down>`) : null}
      <div class="foot">
        ${oneHanded === 'off' ? null : this.#renderTools()}
        ${buttons === 'off' ? null : html`<touch-pad ?inert=${!engine.isLive} .input=${this.#player.input}></touch-pad>`}
        ${bars > 0 ? null : html`<control-hints .actions=${GAMES[this.route.game].actions(mode)}></control-hints>`}
      </div>
    `;
    return this.renderStage({ caption: this.#renderTarget(), bars, concealed, extras });
  }

  protected renderStage(parts: StageParts) {
    return wellStage(this.engine, parts);
  }

  /** What there is to beat, and in a race how the game stands against it. */
  #renderTarget() {
    const { run, best } = this.#keeper;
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

  #renderTools() {
    const { recording } = this.#keeper;
    const tool = (command: 'undo' | 'redo' | 'pause', isPossible = true) => html`
      <button
        class="icon"
        aria-label=${common().controls[command]}
        ?disabled=${!isPossible}
        @click=${() => this.#command(command)}
      >
        ${icon(command)}
      </button>
    `;
    return html`
      <div class="tools ${settings.value.oneHanded}" ?hidden=${!this.engine.isLive}>
        ${modeOf(this.route).relaxed ? [tool('undo', recording?.canUndo), tool('redo', recording?.canRedo)] : null}
        ${tool('pause')}
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'play-screen': PlayScreen;
  }
}
