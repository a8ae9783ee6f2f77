import { css, html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import '../../components/count-down.ts';
import { ticksOf } from '../../engine/game.ts';
import type { Command } from '../../formats/stored/settings.ts';
import { observable } from '../../runtime/observable.ts';
import { loadOrWarn } from '../../ui/load.ts';
import { t } from '../../words/translate.ts';
import type { DailyController } from './daily-controller.ts';
import { isAgainstClock } from './giving-up.ts';
import { countdownMs } from './new-game.ts';
import { pauseOnBack, toolButton, type PartView, type Play, type PlayPart } from './part.ts';
import './play-menu.ts';
import type { PlayMenu } from './play-menu.ts';
import type { SaveController } from './save-controller.ts';

/** Defines `<game-result>`. */
export const loadResult = (): Promise<unknown> => import('./game-result.ts');

/** Pausing and resuming: the countdown, the pause button, and the menu that covers a still game. */
export class MenuController implements PlayPart {
  readonly styles = css`
    :host(:not([live])) .tools {
      visibility: hidden;
    }
  `;

  /** What other parts add to the pause menu and the result. */
  readonly moreItems: (() => unknown)[] = [];

  readonly #menu = createRef<PlayMenu>();
  @observable private reason?: string;
  #countdowns = 0;

  constructor(
    private readonly play: Play,
    private readonly saves: SaveController,
    private readonly daily: DailyController,
  ) {
    const { engine, signal } = play;
    pauseOnBack(play);
    addEventListener('pagehide', () => engine.pause(), { signal });
    engine.subscribe({
      jump: () => (this.#countdowns = 0),
      status: (status) => {
        if (engine.isLive) this.reason = undefined;
        const { pauseCause } = engine.runner;
        if (pauseCause) this.reason = t(`menu.pauseCauses.${pauseCause}`);
        if (status === 'ready') this.#countdowns++;
        // The first piece need not wait for what shows the result.
        if (status === 'playing' || status === 'over') void loadOrWarn(loadResult());
      },
    });
  }

  get blocksCommands(): boolean {
    return this.#menu.value?.ignoresInput ?? false;
  }

  /** Pauses, and has the menu say why until play goes on. */
  pauseBecause(reason: string): void {
    this.reason = reason;
    this.play.engine.pause();
  }

  /** For a key that gives the game up. It asks first in the pause menu, and if that loses a match or a day's try. */
  giveUp(confirmed: () => void): void {
    const { engine, host } = this.play;
    if (this.saves.ifGivenUp === 'loss' || this.daily.dayAtStake) engine.pause();
    if (engine.status !== 'paused') return confirmed();
    void host.updateComplete.then(() => this.#menu.value?.askToGiveUp(confirmed));
  }

  command(command: Command): void {
    const { engine } = this.play;
    if (command === 'restart') this.giveUp(() => this.saves.startAgain());
    else if (command === 'pause' && engine.isLive) engine.pause();
    else if (command === 'pause') this.saves.resume();
  }

  /** Digging is mostly planning, so only its first countdown shows the board with the clock stopped. */
  get #isConcealed(): boolean {
    const { game, status } = this.play.engine;
    if (!game || !isAgainstClock(this.saves.route, game)) return false;
    const isResuming = status === 'ready' && (this.#countdowns > 1 || ticksOf(game) > 0);
    return status === 'paused' || (isResuming && game.setup.end.kind === 'dig');
  }

  view(): PartView {
    const { play, saves } = this;
    const { game, status, isLive } = play.engine;

    const hasMenu = saves.obstacle !== null || (game !== null && !isLive);
    const menu = html`<play-menu
      ${ref(this.#menu)}
      .play=${play}
      .saves=${saves}
      .record=${saves.record}
      .best=${saves.best}
      .others=${saves.others}
      .isRecorded=${saves.isRecorded}
      .reason=${this.reason}
      .dayAtStake=${this.daily.dayAtStake}
      .moreItems=${this.moreItems.map((item) => item())}
    ></play-menu>`;
    const countdown = html`<count-down .ms=${countdownMs()}></count-down>`;
    return {
      tools: toolButton(play, 'pause'),
      concealed: this.#isConcealed,
      extras: status === 'ready' ? keyed(game, countdown) : null,
      cover: hasMenu ? keyed(saves.obstacle ?? status, menu) : null,
    };
  }
}
