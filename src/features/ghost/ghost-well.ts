import { Task, TaskStatus } from '@lit/task';
import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { isTimed, modeOf } from '../../catalogue/catalogue.ts';
import { EngineController } from '../../components/engine-controller.ts';
import '../../components/game-board.ts';
import { ONLY_SEAT, remainingOf, ticksOf } from '../../engine/game.ts';
import { Playback } from '../../engine/history/playback.ts';
import { FormatError } from '../../formats/problem.ts';
import { inSlices } from '../../runtime/in-slices.ts';
import { AppElement } from '../../ui/app-element.ts';
import { labelStyles } from '../../ui/styles.ts';
import { reportIfFault } from '../../ui/task-errors.ts';
import { findReplay } from '../../widgets/find-replay.ts';
import { formatNumber } from '../../words/format.ts';
import { t } from '../../words/translate.ts';

/** A replay that keeps time with the player's game, through its pauses, restarts and undos. */
@customElement('ghost-well')
export class GhostWell extends AppElement {
  static override styles = [
    labelStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        justify-items: center;
        gap: 2px;
        text-align: center;
      }
      game-board {
        width: 100%;
        height: calc(var(--rows) * var(--ghost-cell));
        margin-top: 4px;
        opacity: 0.75;
      }
      b,
      small {
        font-size: 0.8em;
        font-variant-numeric: tabular-nums;
        line-height: 1.1;
      }
    `,
  ];

  /** The player's own. */
  @property({ attribute: false }) leader!: EngineController;
  /** The replay's id, or the data of its link. */
  @property() reference = '';

  readonly #engine = new EngineController(this);
  #playback?: Playback;
  #isTimed = false;
  readonly #loading = new Task(this, {
    args: () => [this.reference],
    task: ([reference]) => this.#load(reference),
    onError: reportIfFault,
  });

  /** Not on connecting, since the element may be defined only after it is given its properties. */
  protected override firstUpdated(): void {
    const { leader } = this;
    const { runner } = this.#engine;
    runner.pausesOnStall = false;
    runner.speed = () => leader.runner.speed();
    const follow = () => this.#follow();
    // Told the same times as the player's game, it loses time in a stall only when that does.
    const poll = (time: number) => runner.advanceTo(time);
    this.untilDisconnected(leader.subscribe({ status: follow, jump: follow, poll }));
  }

  async #load(reference: string): Promise<void> {
    // No id has a full stop in it.
    const replay = await findReplay(
      reference.includes('.') ? { data: reference } : { id: reference },
    );
    // Another file may have been opened since the race began.
    const [theirs, ours] = [replay.setup, this.leader.game?.setup].map((setup) =>
      [setup?.seed, setup?.end.kind, setup?.seats[ONLY_SEAT].game].join(),
    );
    if (theirs !== ours) throw new FormatError({ code: 'noSuchReplay' });
    const playback = new Playback(replay, ONLY_SEAT);
    await inSlices(playback.survey(), this.connection);
    this.#playback = playback;
    this.#isTimed = isTimed(modeOf(replay.variant));
    this.#engine.runner.load(playback);
    this.#follow();
  }

  #follow(): void {
    const { game, status, runner } = this.leader;
    if (!game || !this.#playback) return;
    this.#engine.pause();
    this.#playback.seek({ tick: ticksOf(game), logLength: 0 });
    this.#engine.runner.jumped();
    if (status === 'playing') this.#engine.runner.start(runner.now);
  }

  protected override render() {
    this.#engine.track(ONLY_SEAT, 'lock', 'link');
    const { game } = this.#engine;
    const label = html`<span class="label">${t('ghost.ghost')}</span>`;
    if (this.#loading.status === TaskStatus.ERROR)
      return html`${label}<small role="alert">${t('ghost.missing')}</small>`;
    if (!game) return label;
    const left = remainingOf(game, ONLY_SEAT);
    const score = this.#isTimed ? '' : formatNumber(game.players[ONLY_SEAT].score);
    return html`
      ${label}
      <b>${left === undefined ? score : t('ghost.left', { rows: left })}</b>
      <game-board .concealed=${this.leader.status === 'paused'}></game-board>
    `;
  }
}
