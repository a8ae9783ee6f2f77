import { css, html } from 'lit';
import { isRace, modeOf } from '../../catalogue/catalogue.ts';
import type { Action } from '../../engine/action.ts';
import { resultOf, type StoredRecord } from '../../formats/stored/record.ts';
import type { Run } from '../../formats/stored/save.ts';
import { LIVE_FIGURES } from '../../formats/stored/settings.ts';
import { observable } from '../../runtime/observable.ts';
import { paceGap, sectionGap, Statistics, type Totals } from '../../runtime/statistics.ts';
import { settings } from '../../storage/settings.ts';
import { formatGap, formatResult } from '../../words/format.ts';
import { titleOf } from '../../words/names.ts';
import { t } from '../../words/translate.ts';
import './live-figures.ts';
import type { PartView, Play, PlayPart } from './part.ts';

/** A line of figures is not as tall as a row of buttons. */
const FIGURE_ROWS = 0.7;

/** The game that is counted, and what it is compared with. */
interface Counted {
  route: Parameters<typeof titleOf>[0];
  run?: Totals & Partial<Pick<Run, 'challenge'>>;
  best?: StoredRecord | null;
  startAgain?(): void;
}

/** Counts the player's presses, faults and splits, and shows them and what there is to beat. */
export class StatsController implements PlayPart {
  readonly styles = css`
    .ahead {
      color: var(--good);
    }
    .behind {
      color: var(--warning);
    }
    .over-well.fault {
      align-self: center;
      color: var(--warning);
    }
    @container (min-aspect-ratio: 5/4) {
      live-figures {
        --figure-direction: var(--live-direction, row);
        flex-direction: column;
        align-items: end;
      }
      .stage:not(.match) live-figures {
        position: absolute;
        top: 50%;
        right: calc(100cqw - var(--gutter) - 12px);
        translate: 0 -50%;
      }
      .match live-figures {
        margin-bottom: 0.6em;
      }
    }
  `;

  readonly #statistics: Statistics;
  /** After a restart for a fault, and until the next lock: the presses that would have done. */
  @observable private fewest?: number;

  constructor(
    private readonly play: Play,
    private readonly saves: Counted,
    private readonly mayRestart = () => true,
  ) {
    const { engine, seat } = play;
    this.#statistics = new Statistics(engine.runner, {
      seat,
      isRace: () => isRace(saves.route),
      countsFaults: () => settings.value.showFaults,
      onFault: (fewest) => this.#restartIfAsked(fewest),
      totals: () => saves.run,
    });
    engine.subscribe({
      event: ({ type }, from) => {
        if (from === seat && type === 'lock') this.fewest = undefined;
      },
    });
  }

  used(action: Action, seat: number): void {
    if (seat === this.play.seat) this.#statistics.countPress(action);
  }

  view(): PartView {
    const { seat } = this.play;
    // Undo takes pieces back but not presses, so keys a piece would mean nothing in practice.
    const { isPractice } = modeOf(this.saves.route);
    const shown = LIVE_FIGURES.filter(
      (name) => settings.value[name] && !(isPractice && name === 'showKeys'),
    );
    const fault =
      this.fewest !== undefined &&
      html`<p class="card over-well fault" role="status">
        ${t('play.fault', { presses: this.fewest })}
      </p>`;
    return {
      caption: this.#renderTarget(),
      extras: fault || null,
      ...(shown.length > 0 && {
        noteRows: FIGURE_ROWS,
        notes: html`<live-figures
          .seat=${seat}
          .shown=${shown}
          .totals=${this.saves.run}
        ></live-figures>`,
      }),
    };
  }

  #restartIfAsked(fewest: number): void {
    const { saves, play } = this;
    if (!settings.value.restartOnFault || !modeOf(saves.route).drillsFinesse) return;
    // Once everyone has heard of the lock. A piece that ends the game is let off.
    queueMicrotask(() => {
      if (!play.engine.isLive || !this.mayRestart()) return;
      saves.startAgain?.();
      this.fewest = fewest;
    });
  }

  /** The result to beat, and in a race how the game stands against it. */
  #renderTarget() {
    const { route, run, best } = this.saves;
    const { ranking } = modeOf(route);
    const beat = run?.challenge?.beat ?? null;
    if (beat !== null) return `${t('play.toBeat')} ${formatResult(beat, ranking)}`;
    if (!run || !best) return titleOf(route);
    this.play.engine.track(this.play.seat, 'clear');
    const grading = this.play.engine.game?.players[this.play.seat].grading;
    const gap = paceGap(run, best) ?? sectionGap(grading, best.grading);
    return html`
      ${t('common.best')} ${formatResult(resultOf(best), ranking)}
      ${gap === null ? null : html`<span class=${gap > 0 ? 'behind' : 'ahead'}>${formatGap(gap)}</span>`}
    `;
  }
}
