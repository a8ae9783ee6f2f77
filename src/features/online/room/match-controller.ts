import { css, html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { seenFrom } from '../../../catalogue/variant.ts';
import '../../../components/count-down.ts';
import { crowdStageStyles } from '../../../components/crowd-stage-styles.ts';
import { isDuel, rivalStage } from '../../../components/match-stage.ts';
import { matchStyles } from '../../../components/match-styles.ts';
import { isBattle, seatsOf, type Game } from '../../../engine/game.ts';
import { AIMS, type Aim } from '../../../engine/match/aim.ts';
import { placesOf } from '../../../engine/match/places.ts';
import type { Command } from '../../../formats/stored/settings.ts';
import { boundTo } from '../../../input/bindings.ts';
import type { MatchClient } from '../../../online/match-client.ts';
import { observable } from '../../../runtime/observable.ts';
import { settings } from '../../../storage/settings.ts';
import { catchBack } from '../../../ui/history.ts';
import { glyph, icon } from '../../../ui/icons.ts';
import { titleOf } from '../../../words/names.ts';
import { lengthOfMatch } from '../../../words/options.ts';
import { t } from '../../../words/translate.ts';
import {
  MenuSheets,
  playScreen,
  StatsController,
  toolButton,
  type PartView,
  type Play,
  type PlayPart,
} from '../../play/index.ts';
import { askToLeave, type MatchMenu, type Ending } from './match-menu.ts';
import { describeWait } from './match-news.ts';
import { badgesOf, namesOf, ratingsOf } from './names.ts';
import type { Session } from './session.ts';

/** Long enough to see how one's own game ended, before the others' wells take its place. */
const LINGER_MS = 2000;

const FLAG = 'M6 21V4M6 5h12l-3 4 3 4H6';

const styles = css`
  ${matchStyles}
  ${crowdStageStyles}
  :host(:not([live])) .tools {
    visibility: hidden;
  }
  .onlooker {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    gap: 8px;
    width: calc(100cqw - 16px);
    height: calc(100cqh - 16px);
  }
  .onlooker header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-left: 8px;
  }
  .onlooker :is(.tools, well-crowd) {
    position: static;
    grid-area: auto;
    place-self: stretch;
    width: auto;
    max-width: none;
    height: auto;
  }
`;

/** Gives the play screen a room's match: the other wells, aiming, the waits and the result. */
class MatchController implements PlayPart {
  readonly styles = styles;

  readonly #menu = createRef<MatchMenu>();
  /** A rated match has no pause menu, so its question is asked over the running game. */
  readonly #sheets = new MenuSheets();
  /** The player is out, or has finished, and now watches the others. */
  @observable private isLookingOn = false;
  #timer = 0;
  #countdowns = 0;

  constructor(
    private readonly play: Play,
    private readonly session: Session,
    private readonly match: MatchClient,
    private readonly ending: Ending,
  ) {
    const { engine, signal } = play;
    const pauseInstead = () => {
      const wasLive = engine.isLive && !match.isPaused;
      if (wasLive) this.command('pause');
      // A rated match plays on, so no resume will put Back's spare entry back.
      if (wasLive && match.head.variant.isRated) catchBack(pauseInstead);
      return wasLive;
    };
    addEventListener('keydown', (event) => this.#aimByKey(event), { signal });
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
    engine.subscribe({
      status: (status) => {
        if (engine.isLive && !signal.aborted) catchBack(pauseInstead);
        if (status === 'ready') this.#countdowns++;
        if (status === 'over') this.#sheets.close();
      },
      poll: () => this.#noteOut(),
    });
  }

  /** The match was running before it had a screen. Starting it again lets every part hear that it is. */
  begin(): void {
    this.play.engine.pause();
    this.match.update();
  }

  get blocksCommands(): boolean {
    return this.#sheets.isOpen || (this.#menu.value?.ignoresInput ?? false);
  }

  command(command: Command): void {
    const { match } = this;
    if (command !== 'pause') return;
    if (match.head.variant.isRated) askToLeave(match, this.#sheets);
    else match.pause(!match.isPaused);
  }

  view(): PartView {
    const { play, session, match } = this;
    const { engine, seat } = play;
    const { game } = engine;
    const hasEnded = Boolean(match.state?.result);
    const menu = html`<match-menu
      ${ref(this.#menu)}
      .session=${session}
      .match=${match}
      .ending=${this.ending}
      .isOut=${this.isLookingOn}
    ></match-menu>`;
    const hasMenu = hasEnded || match.isPaused || describeWait(session, match);
    const cover = [hasMenu ? keyed(hasEnded, menu) : null, this.#sheets.render()];
    if (!game) return { cover };
    const choice = this.#aims
      ? {
          label: (name: string) => t('online.aimAt', { name }),
          choose: (each: number) => match.aimAt(each),
        }
      : undefined;
    const { extras, ...stage } = rivalStage(engine, seat, badgesOf(match), choice);
    const countdown = html`<count-down .ms=${match.countdownMs}></count-down>`;
    return {
      ...stage,
      caption: this.#caption(game),
      tools: [this.#aims ? this.#renderAim() : null, this.#renderPause()],
      extras: [extras, engine.status === 'ready' ? keyed(this.#countdowns, countdown) : null],
      // A race's pause must give no time to think.
      concealed: !isBattle(game) && !hasEnded && Boolean(match.isPaused || match.state?.hold),
      cover,
      ...(this.isLookingOn && { stage: ({ tools }) => this.#renderOthers(game, tools) }),
    };
  }

  get #aims(): boolean {
    const { game } = this.play.engine;
    return Boolean(game && isBattle(game) && !isDuel(game)) && !this.isLookingOn;
  }

  /** A tapped well that is out leaves the player with the usual aim. */
  get #aim(): Aim {
    const { aim } = this.match;
    const isOut = typeof aim === 'number' && this.play.engine.game?.match?.topOuts[aim] !== null;
    return isOut ? AIMS[0] : aim;
  }

  #caption(game: Game): string | undefined {
    const { engine, seat } = this.play;
    const { end } = game.setup;
    const { isInTournament } = this.match.head.variant;
    const rating = ratingsOf(this.session.client, this.match).toSpliced(seat, 1).at(0);
    if (rating) return `${lengthOfMatch(end)} · ${t('strangers.against', { rating })}`;
    if (isDuel(game)) return isInTournament ? t('online.ways.tournament.name') : lengthOfMatch(end);
    for (const each of seatsOf(game))
      engine.track(
        each,
        ...(isBattle(game)
          ? (['out', 'aim', 'verdict'] as const)
          : (['clear', 'score', 'link', 'ready', 'end'] as const)),
      );
    if (!game.match || !isBattle(game)) return this.#place(game, seat);
    const aim = this.#aim;
    const name = namesOf(this.match)[
      typeof aim === 'number' ? aim : game.match.garbage[seat].target
    ];
    const rounds =
      end.kind === 'rounds' && end.wins > 1 ? `★ ${game.match.wins[seat]}/${end.wins} · ` : '';
    return (
      rounds +
      (typeof aim === 'number' ? t('online.aimAt', { name }) : t(`online.aims.${aim}`, { name }))
    );
  }

  #place(game: Game, seat: number): string {
    return t('crowd.placeOf', { place: placesOf(game)[seat], count: game.players.length });
  }

  #renderPause(): TemplateResult {
    if (!this.match.head.variant.isRated) return toolButton(this.play, 'pause');
    return html`<button
      class="icon"
      aria-label=${t('strangers.giveUp')}
      @mousedown=${(event: Event) => event.preventDefault()}
      @click=${() => this.play.command('pause')}
    >
      ${glyph(FLAG)}
    </button>`;
  }

  #renderAim(): TemplateResult {
    const next = () => AIMS[(AIMS.findIndex((aim) => aim === this.#aim) + 1) % AIMS.length];
    return html`<button
      class="icon"
      aria-label=${t('online.changeAim')}
      @mousedown=${(event: Event) => event.preventDefault()}
      @click=${() => this.match.aimAt(next())}
    >
      ${icon('train')}
    </button>`;
  }

  /** The digits choose an aim, unless the player has bound them to something. */
  #aimByKey({ code, ctrlKey, altKey, metaKey }: KeyboardEvent): void {
    const aim = AIMS.find((_, index) => code === `Digit${index + 1}`);
    const isFree = !ctrlKey && !altKey && !metaKey && !boundTo(settings.value.keys, code);
    if (aim && isFree && this.#aims && !this.match.isPaused) this.match.aimAt(aim);
  }

  #noteOut(): void {
    const { engine, seat } = this.play;
    const { game } = engine;
    this.match.wells.showsMoves = !game || isDuel(game) || this.isLookingOn;
    const isOut = game && !isDuel(game) && game.players[seat].outcome !== null;
    if (isOut) this.#timer ||= window.setTimeout(() => (this.isLookingOn = true), LINGER_MS);
    else if (this.#timer) {
      clearTimeout(this.#timer);
      this.#timer = 0;
      this.isLookingOn = false;
    }
  }

  #renderOthers(game: Game, tools: unknown): TemplateResult {
    return html`<div class="onlooker">
      <header>
        <div role="status"><h2>${this.#place(game, this.play.seat)}</h2></div>
        <div class="tools">${tools}</div>
      </header>
      <well-crowd large .seat=${this.play.seat} .badges=${badgesOf(this.match)}></well-crowd>
      <attack-flights></attack-flights>
    </div>`;
  }
}

export function matchScreen(
  session: Session,
  match: MatchClient,
  seat: number,
  ending: Ending,
): TemplateResult {
  const variant = seenFrom(match.head.variant, seat);
  const mayPause = match.head.members.length === 2 && !match.head.isStrict;
  return playScreen({
    mode: variant,
    seat,
    runner: match.runner,
    title: () => titleOf(variant),
    // A click on another window, such as a call with the friend, does not stop the two of them.
    inputs: () => [
      {
        seat,
        interrupted: () =>
          mayPause && document.hasFocus() && match.runner.isLive && match.pause(true),
      },
    ],
    parts: (play) => [
      new MatchController(play, session, match, ending),
      new StatsController(play, { route: variant, run: match.totals }),
    ],
  });
}
