import { css, html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Hand } from '../../../bots/drills/match/hand.ts';
import { judgeMatch } from '../../../bots/drills/match/judge.ts';
import { rivalHand } from '../../../bots/drills/match/rival.ts';
import { RIVAL_SEAT, type MatchTask } from '../../../bots/drills/match/task.ts';
import '../../../components/count-down.ts';
import { badgeOf, face } from '../../../components/faces.ts';
import { duelStage } from '../../../components/match-stage.ts';
import { matchStyles } from '../../../components/match-styles.ts';
import { ticksOf, type Game } from '../../../engine/game.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import type { Source } from '../../../runtime/game-runner.ts';
import { observable } from '../../../runtime/observable.ts';
import { mainButton } from '../../../ui/buttons.ts';
import { formatTime } from '../../../words/format.ts';
import { t } from '../../../words/translate.ts';
import { countdownMs, type PartView, type Play, type PlayPart } from '../../play/index.ts';
import type { AttemptController } from './attempt-controller.ts';
import type { Framing } from './framing.ts';
import { rivalStyles } from './styles.ts';

const HURRY_SECONDS = 3;

export const sourceOf = (hand: Hand): Source => ({
  play(runner, seat) {
    const action = runner.status === 'playing' && runner.game && hand.next(runner.game, seat);
    if (action) runner.act(seat, action);
  },
});

/** If the exercise has a rival: seats and shows it, runs the clock, and has the round judged. */
export class RivalController implements PlayPart {
  readonly styles = css`
    ${matchStyles}
    ${rivalStyles}
  `;

  @observable private secondsLeft = 0;
  /** The first try waits for the player to have read what it is about. Later ones count down at once. */
  @observable private isWaiting = true;
  readonly #card = createRef<HTMLElement>();
  #unseat: (() => void)[] = [];

  constructor(
    private readonly play: Play,
    private readonly attempt: AttemptController,
    private readonly drill: { readonly framing: Framing },
  ) {
    const { engine } = play;
    engine.subscribe({
      jump: () => this.#seatRival(),
      status: (status) => {
        if (status === 'over') this.#judge();
        if (engine.isLive) this.isWaiting = false;
        if (status === 'paused') void this.#offerStart();
      },
    });
  }

  get #task(): MatchTask | undefined {
    return this.attempt.assignment?.match;
  }

  view(): PartView {
    const { engine, seat } = this.play;
    const { game, status } = engine;
    if (!this.#task || !game) return {};
    const names = [t('players.you'), t('skills.rival')].map((name, each) =>
      badgeOf({ name, picture: face(each) }),
    );
    const { extras, ...stage } = duelStage(engine, seat, names);
    const isStopped = status === 'paused' && !this.attempt.verdict;
    const { secondsLeft } = this;
    return {
      ...stage,
      caption: html`<span
        class="time-left ${secondsLeft <= HURRY_SECONDS ? 'behind' : ''}"
        role="timer"
        >${formatTime(secondsLeft * TICKS_PER_SECOND)}</span
      >`,
      // A pause is no time to think in.
      concealed: isStopped && ticksOf(game) > 0,
      extras: [
        extras,
        status === 'ready'
          ? keyed(game, html`<count-down .ms=${countdownMs()}></count-down>`)
          : null,
        isStopped && this.isWaiting ? this.#renderCard(game) : null,
      ],
    };
  }

  #renderCard(game: Game) {
    const { briefing, lesson } = this.drill.framing;
    const hasBegun = ticksOf(game) > 0;
    return html`<section class="card stack verdict" ${ref(this.#card)}>
      <h2>${hasBegun ? t('menu.paused') : this.drill.framing.title}</h2>
      <p ?hidden=${hasBegun}>${briefing}</p>
      ${mainButton(t(hasBegun ? 'menu.resume' : 'drills.storm.start'), () => this.#start())}
      ${lesson && !hasBegun ? html`<div class="row more"><a class="button quiet" href=${lesson}>${t('skills.lesson')}</a></div>` : null}
    </section>`;
  }

  #start(): void {
    if (!this.play.signal.aborted) this.play.engine.start(countdownMs());
  }

  #seatRival(): void {
    const { runner } = this.play.engine;
    for (const unseat of this.#unseat.splice(0)) unseat();
    const task = this.#task;
    if (!task) return;
    this.secondsLeft = task.ticks / TICKS_PER_SECOND;
    this.#unseat = [sourceOf(rivalHand(task.rival)), { play: () => this.#judge() }].map((source) =>
      runner.attach(RIVAL_SEAT, source),
    );
    // The runner has yet to finish loading the game.
    if (!this.isWaiting && !document.hidden) queueMicrotask(() => this.#start());
  }

  /** A pause that no new try or verdict follows at once is an interruption. */
  async #offerStart(): Promise<void> {
    const { engine, host } = this.play;
    await host.updateComplete;
    if (!this.#task || engine.isLive || this.attempt.verdict) return;
    this.isWaiting = true;
    await host.updateComplete;
    this.#card.value?.querySelector<HTMLElement>('.primary')?.focus();
  }

  #judge(): void {
    const { game } = this.play.engine;
    const task = this.#task;
    if (!task || !game || this.attempt.verdict) return;
    this.secondsLeft = Math.max(0, Math.ceil((task.ticks - ticksOf(game)) / TICKS_PER_SECOND));
    const ruling = judgeMatch(task, game);
    if (ruling)
      this.attempt.stop(
        ruling === 'solved' ? { isSolved: true } : { isSolved: false, miss: ruling },
      );
  }
}
