import { css, html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { isRace } from '../../catalogue/catalogue.ts';
import '../../components/count-down.ts';
import type { Command } from '../../formats/stored/settings.ts';
import { BackGuard } from './back-guard.ts';
import { toolButton, type PartView, type Play, type PlayPart } from './part.ts';
import './play-menu.ts';
import type { PlayMenu } from './play-menu.ts';
import { countdownMs, type SaveController } from './save-controller.ts';

/** Pausing and resuming: the countdown, the pause button, and the menu that covers a still game. */
export class MenuController implements PlayPart {
  readonly styles = css`
    :host(:not([live])) .tools {
      visibility: hidden;
    }
  `;

  readonly #menu = createRef<PlayMenu>();
  #reason?: string;

  constructor(
    private readonly play: Play,
    private readonly saves: SaveController,
  ) {
    const { host, engine, signal } = play;
    new BackGuard(host, engine);
    addEventListener('pagehide', () => engine.pause(), { signal });
    engine.subscribe({ status: () => engine.isLive && (this.#reason = undefined) });
  }

  get blocksCommands(): boolean {
    return this.#menu.value?.ignoresInput ?? false;
  }

  /** Pauses, and has the menu say why until play goes on. */
  pauseBecause(reason: string): void {
    this.#reason = reason;
    this.play.engine.pause();
    this.play.host.requestUpdate();
  }

  command(command: Command): void {
    const { engine } = this.play;
    if (command === 'restart') this.saves.startAgain();
    else if (command === 'pause' && engine.isLive) engine.pause();
    else if (command === 'pause') this.saves.resume();
  }

  view(): PartView {
    const { play, saves } = this;
    const { game, status, isLive } = play.engine;
    const isAgainstClock = isRace(saves.route) || game?.setup.end.kind === 'time';
    const hasMenu = saves.obstacle !== null || (game !== null && !isLive);
    const menu = html`<play-menu
      ${ref(this.#menu)}
      .play=${play}
      .saves=${saves}
      .record=${saves.record}
      .reason=${this.#reason}
    ></play-menu>`;
    const countdown = html`<count-down .ms=${countdownMs()}></count-down>`;
    return {
      tools: toolButton(play, 'pause'),
      concealed: status === 'paused' && isAgainstClock,
      extras: status === 'ready' ? keyed(game, countdown) : null,
      cover: hasMenu ? keyed(saves.obstacle ?? status, menu) : null,
    };
  }
}
