import { Task } from '@lit/task';
import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { PRIZE } from '../../audio/cues.ts';
import { playCue } from '../../audio/sound.ts';
import { isReviewable } from '../../bots/scope.ts';
import { isTimed, modeOf } from '../../catalogue/catalogue.ts';
import { hasRivals, PERSON, startingBoardOf } from '../../catalogue/variant.ts';
import '../../components/bot-face.ts';
import '../../components/piece-counts.ts';
import type { Replay } from '../../engine/history/replay.ts';
import {
  earnedIn,
  hasCleared,
  isUnfinishedRace,
  resultOf,
  seriesAfter,
  type StoredRecord,
} from '../../formats/stored/record.ts';
import { inSlices } from '../../runtime/in-slices.ts';
import { AppElement } from '../../ui/app-element.ts';
import '../../ui/line-chart.ts';
import '../../ui/share-button.ts';
import { baseStyles } from '../../ui/styles.ts';
import { reportIfFault } from '../../ui/task-errors.ts';
import { confetti, confettiStyles } from '../../widgets/confetti.ts';
import { describeNextMedal, medalOf, nameOfMedal } from '../../widgets/medals.ts';
import {
  formatGap,
  formatNumber,
  formatResult,
  formatTime,
  formatWins,
} from '../../words/format.ts';
import { describeResult, isPlaced, titleWithSpeed } from '../../words/players.ts';
import { t } from '../../words/translate.ts';
import './match-report.ts';
import {
  beats,
  challengeAddress,
  courseOf,
  figuresOf,
  isNewBest,
  isWin,
  newMedalOf,
  splitsOf,
} from './result-facts.ts';
import { resultStyles } from './result-styles.ts';

/** More take a second row, and with it the chart's room. */
const MOST_SPLITS_WITH_CHART = 4;

/** The ids of the results that this page has shown. Only the first time is a celebration. */
const shown = new Set<string>();

/** How a game went, and how that compares. For a race or a crowd, its children give the details. */
@customElement('game-result')
export class GameResult extends AppElement {
  static override styles = [baseStyles, confettiStyles, resultStyles];

  @property({ attribute: false }) record!: StoredRecord;
  /** False while storage has yet to take the record. */
  @property({ type: Boolean }) isRecorded = false;
  /** The best other game that this one can be compared with: null if none, undefined if unknown. */
  @property({ attribute: false }) best?: StoredRecord | null;
  /** A challenge's result to beat. */
  @property({ attribute: false }) beat: number | null = null;
  @property({ attribute: false }) replay?: Replay;
  /** Rounds won by each side, if it was a match. */
  @property({ attribute: false }) wins?: number[];
  #isNews = false;
  #hasCheered = false;

  // The replay is a new object at every render of the menu, but the record says which game it is.
  readonly #course = new Task(this, {
    args: () => [this.record],
    task: async ([{ variant }]) =>
      this.replay && !hasRivals(variant)
        ? inSlices(courseOf({ ...this.replay, variant }), this.connection)
        : [],
    onError: reportIfFault,
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#isNews = !shown.has(this.record.id);
    shown.add(this.record.id);
  }

  protected override render() {
    const { record, best, beat } = this;
    const { ranking } = modeOf(record.variant);
    const format = (result: number) => formatResult(result, ranking);

    const isUnfinished = isUnfinishedRace(record);
    const title = titleWithSpeed(record.variant);
    const { seat, rival, entrants } = record.variant;
    const isDuel = this.wins !== undefined && !isPlaced(record.variant);
    const result = this.wins
      ? isDuel
        ? formatWins(this.wins, seat)
        : ''
      : format(resultOf(record));
    const hasPeople = rival?.level === PERSON || entrants !== undefined;
    const standing = [
      (rival?.level === PERSON || record.series) &&
        t('players.series', { score: formatWins(seriesAfter(record), seat) }),
      isUnfinished && t('common.unfinished'),
      !this.isRecorded && t('result.notSaved'),
      best && `${t('common.best')} ${format(resultOf(best))}`,
    ];
    const shared = {
      text: isUnfinished || this.wins ? `Ochimono, ${title}` : t('result.dare', { title, result }),
      url: new URL(challengeAddress(record), location.href).href,
    };
    const prizes = this.#prizes;
    const mood = isWin(record)
      ? 'won'
      : record.outcome === 'lost' && prizes.length === 0
        ? 'lost'
        : '';
    return html`
      ${this.#isNews && (mood === 'won' || prizes.length > 0) ? confetti() : null}
      <header class="${mood} ${prizes.length > 1 ? 'medalled' : ''}">
        <h2>${describeResult(record)}</h2>
        <p class="dim">${[title, this.#nextMedal].filter(Boolean).join(' · ')}</p>
        <p class="lead ${isUnfinished ? 'dim' : ''}" ?hidden=${!result}>
          ${medalOf(record.variant, earnedIn(record))}${result}${this.#renderFace()}
        </p>
        <slot name="figure"></slot>
        ${
          prizes.length > 0
            ? html`<p class="prize">${prizes.join(' · ')}</p>`
            : html`<p class="dim">${standing.filter(Boolean).join(' · ')}</p>`
        }
        ${beat === null ? null : this.#renderVerdict(beats(record, beat), format(beat))}
      </header>
      ${isDuel ? html`<match-report class="details" .record=${record} .replay=${this.replay}></match-report>` : entrants ? html`<slot class="details"></slot>` : this.#renderDetails()}
      <div class="row">
        <share-button
          ?hidden=${hasPeople || Boolean(startingBoardOf(record))}
          .content=${shared}
        ></share-button>
        <a class="button" href="#/replay/${record.id}">${t('common.replay')}</a>
        <a
          class="button"
          ?hidden=${!isReviewable(record.setup, record.variant.seat)}
          href="#/review/${record.id}"
          >${t('common.review')}</a
        >
      </div>
    `;
  }

  protected override updated(): void {
    if (!this.#isNews || this.#hasCheered || this.#prizes.length === 0) return;
    this.#hasCheered = true;
    playCue(PRIZE);
  }

  /** A new best, and a medal that no earlier game has won. */
  get #prizes(): string[] {
    const { record, best } = this;
    if (!this.isRecorded || best === undefined || !isNewBest(record, best ?? undefined)) return [];
    const medal = newMedalOf(record, best ?? undefined);
    return [t('result.newBest'), ...(medal ? [nameOfMedal(medal)] : [])];
  }

  /** The next one that neither this game nor the best has won. */
  get #nextMedal(): string {
    const { record, best } = this;
    const better = best && hasCleared(best) && !isNewBest(record, best) ? best : record;
    return startingBoardOf(record) || hasRivals(record.variant)
      ? ''
      : describeNextMedal(record.variant, better);
  }

  #renderFace() {
    const { variant, outcome } = this.record;
    if (!variant.rival || variant.rival.level === PERSON) return null;
    const mood = outcome === 'finished' ? 'loss' : 'win';
    return html`<bot-face .level=${variant.rival.level} .mood=${mood}></bot-face>`;
  }

  #renderDetails() {
    const { record } = this;
    const splits = splitsOf(record, this.best);
    const countsLines = isTimed(modeOf(record.variant)) && record.counts.lines !== undefined;
    return html`
      <div class="details">
        <dl>
          ${figuresOf(record).map(
            ([name, value]) =>
              html`<div>
                <dt>${name}</dt>
                <dd>${value}</dd>
              </div>`,
          )}
        </dl>
        ${record.tally && html`<piece-counts .counts=${record.tally.pieces}></piece-counts>`}
        <line-chart
          ?hidden=${!record.score || splits.length > MOST_SPLITS_WITH_CHART || (countsLines && !record.counts.lines)}
          .values=${this.#course.value ?? []}
          .label=${t('result.overTime', { what: countsLines ? t('result.counts.lines') : t('common.score') })}
          .format=${formatNumber}
        ></line-chart>
        <ol ?hidden=${splits.length === 0}>
          ${splits.map((split) => this.#renderSplit(split))}
        </ol>
      </div>
    `;
  }

  #renderVerdict(isBeaten: boolean, target: string) {
    return isBeaten
      ? html`<b class="ahead">${t('result.beaten', { target })}</b>`
      : html`<b class="behind">${t('result.notBeaten', { target })}</b>`;
  }

  #renderSplit({ name, ticks, before }: ReturnType<typeof splitsOf>[number]) {
    return html`
      <li>
        <small>${name}</small>
        ${formatTime(ticks, 2)}
        ${
          before === undefined
            ? null
            : html`<small class=${ticks > before ? 'behind' : 'ahead'}
                >${formatGap(ticks - before)}</small
              >`
        }
      </li>
    `;
  }
}
