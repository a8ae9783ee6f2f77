import { css, html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { MATCH_MODE } from '../../catalogue/catalogue.ts';
import type { Rival } from '../../catalogue/variant.ts';
import '../../components/count-down.ts';
import { isOver, outcomeOf, type Game } from '../../engine/game.ts';
import { Recording } from '../../engine/history/recording.ts';
import type { ReviewStep } from '../../formats/links/review-step.ts';
import type { Command } from '../../formats/stored/settings.ts';
import { observable } from '../../runtime/observable.ts';
import { button, mainButton } from '../../ui/buttons.ts';
import { describeOutcome } from '../../words/captions.ts';
import { t } from '../../words/translate.ts';
import {
  afterTapsStop,
  countdownMs,
  ignoreDropTapping,
  MenuSheets,
  menuStyles,
  pauseOnBack,
  playScreen,
  toolButton,
  type PartView,
  type Play,
  type PlayPart,
} from '../play/index.ts';
import { BotController } from '../versus/index.ts';
import { focusOn } from './focus-on.ts';
import { addressOf, goUp, goAcross } from './links.ts';
import type { ReviewedGame } from './reviewed-game.ts';
import { moveAt } from './stops.ts';
import { levelList } from './take-over-form.ts';
import { keepTakeOver, keptTakeOver, restOfRound, usualLevel } from './take-over.ts';

type TakeOver = Required<Omit<ReviewStep, 'view'>>;

/** Plays a round on from one of its moves, with a countdown, a pause menu and a result. */
class TakeOverController implements PlayPart {
  readonly styles = css`
    ${menuStyles}
    :host(:not([live])) .tools {
      visibility: hidden;
    }
  `;

  readonly #sheets = new MenuSheets();
  readonly #name: string;
  @observable private reason?: string;
  /** Set for a moment after the end, while the player may still be tapping. */
  @observable private isWaiting = false;

  constructor(
    private readonly play: Play,
    private readonly reviewed: ReviewedGame,
    private readonly step: TakeOver,
  ) {
    const { engine, signal } = play;
    // Another level goes on with the same game.
    this.#name = [reviewed.topic, step.move, step.as].join();
    pauseOnBack(play);
    addEventListener('pagehide', () => engine.pause(), { signal });
    engine.subscribe({
      event: ({ type }, seat) => type === 'lock' && seat === step.as && this.#keep(),
      status: () => this.#onStatus(),
    });
  }

  get blocksCommands(): boolean {
    return this.isWaiting || this.#sheets.isOpen;
  }

  begin(): void {
    const kept = keptTakeOver(this.#name);
    if (kept) this.play.engine.runner.load(new Recording(kept));
    else this.#startAgain();
  }

  pauseBecause(reason: string): void {
    this.reason = reason;
    this.play.engine.pause();
  }

  command(command: Command): void {
    const { engine } = this.play;
    if (command === 'restart') this.#startAgain();
    else if (command === 'pause' && engine.isLive) engine.pause();
    else if (command === 'pause') engine.start(countdownMs());
  }

  view(): PartView {
    const { game, status, isLive } = this.play.engine;
    const countdown = html`<count-down .ms=${countdownMs()}></count-down>`;
    return {
      caption: t('review.fromMove', { number: this.step.move }),
      tools: toolButton(this.play, 'pause'),
      extras: status === 'ready' ? keyed(game, countdown) : null,
      cover: game && !isLive && !this.isWaiting ? this.#renderMenu(game) : null,
    };
  }

  #startAgain(): void {
    const { engine } = this.play;
    const { game } = moveAt(this.reviewed.transcript, this.step.move);
    engine.runner.load(new Recording(restOfRound(game)));
    engine.start(countdownMs());
  }

  #keep(): void {
    keepTakeOver(this.#name, this.play.engine.game);
  }

  #onStatus(): void {
    const { engine, signal } = this.play;
    const { pauseCause } = engine.runner;
    if (pauseCause) this.reason = t(`menu.pauseCauses.${pauseCause}`);
    if (engine.isLive) return void (this.reason = undefined);
    this.#keep();
    if (engine.status !== 'over') return this.#focusMenu();
    this.isWaiting = true;
    ignoreDropTapping(signal, performance.now());
    afterTapsStop(signal, () => {
      this.isWaiting = false;
      this.#focusMenu();
    });
  }

  #focusMenu(): void {
    void focusOn(this.play.host, '.scrim .primary');
  }

  #renderMenu(game: Game) {
    const { play, reviewed, step } = this;
    const outcome = outcomeOf(game, step.as);
    const again = () => this.#startAgain();
    const changeLevel = (level: number) =>
      goAcross(addressOf(reviewed, { ...step, view: 'play', level }));
    const openSettings = () =>
      void this.#sheets.openSettings(({ settingsForm }) =>
        settingsForm(game.players[step.as].game),
      );
    return html`
      <div class="scrim">
        <section class="card stack paused">
          <header>
            <h2>${outcome ? describeOutcome(game.setup, outcome) : t('menu.paused')}</h2>
            <p class="dim">${t('review.fromMove', { number: step.move })}</p>
          </header>
          ${this.reason && html`<p class="alert" role="alert">${this.reason}</p>`}
          ${
            isOver(game)
              ? mainButton(t('review.tryAgain'), again)
              : [
                  mainButton(t('menu.resume'), () => play.command('pause')),
                  button(t('review.tryAgain'), again),
                ]
          }
          ${levelList(step.level, changeLevel)} ${button(t('tabs.settings'), openSettings)}
          ${button(t('review.toReview'), () => goUp(addressOf(reviewed, { move: step.move })))}
        </section>
      </div>
      ${this.#sheets.render()}
    `;
  }
}

export function takeOverScreen(reviewed: ReviewedGame, asked: ReviewStep): TemplateResult {
  const { transcript, setup, variant } = reviewed;
  const { move = 1, as = reviewed.seat, level = usualLevel(variant) } = asked;
  const step = { move: moveAt(transcript, move).number, as, level };
  // The match's own bot keeps the speed that it was given.
  const isSameBot = variant?.rival?.level === level && variant.seat === as;
  const rival: Rival = (isSameBot && variant.rival) || { game: setup.seats[1 - as].game, level };
  return playScreen({
    mode: { game: setup.seats[as].game, mode: MATCH_MODE },
    seat: as,
    title: () => t('review.takeOver'),
    parts(play) {
      const takeOver = new TakeOverController(play, reviewed, step);
      return [takeOver, new BotController(play, rival, takeOver)];
    },
  });
}
