import { Task } from '@lit/task';
import { proxy } from 'comlink';
import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Review } from '../../../bots/review/review.ts';
import { FEWEST_NAMED } from '../../../bots/review/worst.ts';
import { isReviewable } from '../../../bots/scope.ts';
import { isRace } from '../../../catalogue/catalogue.ts';
import { seenFrom } from '../../../catalogue/variant.ts';
import { makeReplayAddress } from '../../../formats/links/address.ts';
import type { ReplayRoute } from '../../../formats/links/route.ts';
import type { LabelledReplay } from '../../../formats/stored/replay.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { BotWorker } from '../../../ui/bot-worker.ts';
import { choiceButtons } from '../../../ui/choices.ts';
import { formatNumber } from '../../../ui/format.ts';
import { navigate } from '../../../ui/history.ts';
import '../../../ui/line-chart.ts';
import { backLink, pageHeader } from '../../../ui/page-header.ts';
import { baseStyles, labelStyles, pageStyles } from '../../../ui/styles.ts';
import { common, titleOf } from '../../../ui/words/common.ts';
import { seatNames } from '../../../ui/words/players.ts';
import { mistakeCard, mistakeStyles } from './mistake-card.ts';
import { reviewWords } from './words.ts';

/** Praise means little for a game of fewer moves. */
const SHORT_GAME = 15;

/** The bot's opinion of a game. Leaving the page stops its search. */
@customElement('game-review')
export class GameReview extends AppElement {
  static override styles = [
    baseStyles,
    pageStyles,
    labelStyles,
    mistakeStyles,
    css`
      :host {
        --page-width: 1100px;
      }
      progress {
        width: 100%;
      }
      .cards {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 346px), 1fr));
        gap: 10px;
      }
      section.stack {
        grid-template-rows: auto repeat(2, minmax(90px, 1fr) auto);
      }
      line-chart {
        height: auto;
      }
      .pins {
        position: relative;
        height: 6px;
        margin-top: -6px;
      }
      .pins i {
        position: absolute;
        translate: -50%;
        border: 5px solid transparent;
        border-top: 0;
        border-bottom: 8px solid var(--warning);
      }
    `,
  ];

  @property({ attribute: false }) replay!: LabelledReplay;
  @property({ attribute: false }) route!: ReplayRoute;
  /** The one whose moves are judged. */
  @property({ type: Number }) seat = 0;
  @state() private progress = 0;

  readonly #worker = new BotWorker(this);
  /** Its value is null for a game that the bots cannot judge. */
  readonly #review = new Task(this, {
    args: () => [this.replay],
    task: ([{ variant, setup, ticks, logs }], { signal }) => {
      if (!isReviewable(setup, this.seat)) return null;
      const replay = { setup, ticks, logs: logs.map((log) => log.bytes()) };
      const reviewed = { seat: this.seat, isRace: isRace(variant) };
      const onProgress = proxy((fraction: number) => (this.progress = fraction));
      return this.#worker.run(({ review }) => review(replay, reviewed, onProgress), { signal });
    },
  });

  protected override render() {
    return html`
      ${pageHeader(common().review, backLink())}
      <div class="stack">
        <p class="dim">${titleOf(this.replay.variant)}</p>
        ${this.replay.variant.rival && this.#renderSeats()} ${this.#renderState()}
        <a class="button" href=${makeReplayAddress({ ...this.route, page: 'replay' })}
          >${reviewWords().watch}</a
        >
      </div>
    `;
  }

  #renderSeats() {
    const names = seatNames(this.replay.variant);
    const buttons = choiceButtons({
      values: [0, 1],
      chosen: this.seat,
      nameOf: (seat) => names[seat],
      choose: (seat) => navigate(makeReplayAddress({ ...this.route, seat }), 'replace'),
    });
    return html`<div class="row">${buttons}</div>`;
  }

  #renderState() {
    const t = reviewWords();
    const alert = (text: string) => html`<p class="alert" role="alert">${text}</p>`;
    return this.#review.render({
      pending: () => html`
        <label class="card stack">${t.working}<progress .value=${this.progress}></progress></label>
      `,
      complete: (review) => (review ? this.#renderReview(review) : alert(t.unreviewable)),
      error: () => alert(t.failed),
    });
  }

  #renderReview({ first, last, charts, mistakes }: Review) {
    const t = reviewWords();
    const praise = mistakes.length > 0 ? t.cleanOtherwise : t.clean;
    const pins = mistakes.map(
      ({ number }) => html`<i style="left:${(100 * (number - first)) / (last - first)}%"></i>`,
    );
    return html`
      <div class="cards">
        <section class="card stack" ?hidden=${last === first}>
          <b
            >${first > 1 ? t.part(formatNumber(first), formatNumber(last)) : t.whole(formatNumber(last))}</b
          >
          ${charts.map(
            ({ gauge, values }) => html`
              <line-chart
                .label=${t.gauges[gauge]}
                .values=${values}
                .format=${formatNumber}
              ></line-chart>
              <div class="pins">${pins}</div>
            `,
          )}
        </section>
        ${mistakes.map((mistake) => mistakeCard(seenFrom(this.replay.variant, this.seat), mistake))}
        <p class="card" ?hidden=${mistakes.length >= FEWEST_NAMED}>
          ${last < SHORT_GAME ? t.tooShort : praise}
        </p>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'game-review': GameReview;
  }
}
