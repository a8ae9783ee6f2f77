import { css, html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { FRIEND_MODE } from '../../catalogue/catalogue.ts';
import '../../components/count-down.ts';
import { rivalStage } from '../../components/match-stage.ts';
import { matchStyles } from '../../components/match-styles.ts';
import { variantOf } from '../../formats/online/terms.ts';
import type { Command } from '../../formats/stored/settings.ts';
import type { OnlineMatch } from '../../online/online-match.ts';
import { titleOf } from '../../words/names.ts';
import { lengthOfMatch } from '../../words/options.ts';
import { seatNames } from '../../words/players.ts';
import {
  pauseOnBack,
  playScreen,
  StatsController,
  toolButton,
  type PartView,
  type Play,
  type PlayPart,
} from '../play/index.ts';
import './match-menu.ts';
import type { MatchMenu } from './match-menu.ts';
import type { Seating } from './seating.ts';

/** Gives the play screen a friend on another device: the second well, the pauses, and the result. */
class MatchController implements PlayPart {
  readonly styles = css`
    ${matchStyles}
    :host(:not([live])) .tools {
      visibility: hidden;
    }
  `;

  readonly #menu = createRef<MatchMenu>();
  #countdowns = 0;

  constructor(
    private readonly play: Play,
    private readonly seating: Seating,
    private readonly match: OnlineMatch,
    private readonly toLobby: () => void,
  ) {
    const { engine, signal } = play;
    pauseOnBack(play);
    // Before the controls hear of it, so that a hidden page does not count as a pause.
    addEventListener('visibilitychange', () => this.begin(), { signal, capture: true });
    engine.subscribe({
      poll: () => seating.room.update(),
      status: (status) => status === 'ready' && this.#countdowns++,
    });
  }

  get blocksCommands(): boolean {
    return this.#menu.value?.ignoresInput ?? false;
  }

  begin(): void {
    this.seating.change(() => (this.match.isAway = document.hidden));
  }

  command(command: Command): void {
    if (command === 'pause')
      this.seating.change(() => (this.match.isPaused = !this.match.isPaused));
  }

  view(): PartView {
    const { play, seating, match } = this;
    const { engine, seat } = play;
    const names = seatNames({ mode: FRIEND_MODE, seat, names: seating.view.names });
    const { variables, extras } = rivalStage(engine, seat, names);
    const countdown = html`<count-down .ms=${match.countdownMs}></count-down>`;
    const menu = html`<match-menu
      ${ref(this.#menu)}
      .seating=${seating}
      .match=${match}
      .toLobby=${this.toLobby}
    ></match-menu>`;
    return {
      caption: lengthOfMatch(engine.game?.setup.end),
      tools: toolButton(play, 'pause'),
      variables,
      extras: [extras, engine.status === 'ready' ? keyed(this.#countdowns, countdown) : null],
      cover: engine.isLive ? null : keyed(match.hasEnded, menu),
    };
  }
}

export function matchScreen(
  seating: Seating,
  match: OnlineMatch,
  toLobby: () => void,
): TemplateResult {
  const { seat } = seating.saved;
  const variant = variantOf(match.start.terms, seat);
  return playScreen({
    mode: variant,
    seat,
    runner: match.runner,
    title: () => titleOf(variant),
    // A click on another window, such as a call with the friend, does not stop the two of them.
    inputs: (_, engine) => [{ seat, interrupted: () => document.hasFocus() && engine.pause() }],
    parts: (play) => [
      new MatchController(play, seating, match, toLobby),
      new StatsController(play, { route: variant, run: match.totals }),
    ],
  });
}
