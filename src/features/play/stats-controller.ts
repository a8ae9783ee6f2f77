import { css, html } from 'lit';
import { isRace, modeOf } from '../../catalogue/catalogue.ts';
import type { Action } from '../../engine/action.ts';
import { resultOf } from '../../formats/stored/record.ts';
import { paceGap, Statistics } from '../../runtime/statistics.ts';
import { formatGap, formatResult } from '../../ui/format.ts';
import { common, titleOf } from '../../ui/words/common.ts';
import type { PartView, Play, PlayPart } from './part.ts';
import type { SaveController } from './save-controller.ts';
import { playWords } from './words.ts';

/** Counts the player's presses and splits, and shows what there is to beat. */
export class StatsController implements PlayPart {
  readonly styles = css`
    .ahead {
      color: var(--good);
    }
    .behind {
      color: var(--warning);
    }
  `;

  readonly #statistics: Statistics;

  constructor(
    { host, engine, seat }: Play,
    private readonly saves: SaveController,
  ) {
    const watched = { seat, isRace: isRace(saves.route), totals: () => saves.run };
    this.#statistics = new Statistics(engine.runner, watched);
    engine.subscribe({
      event: ({ type }, from) => from === seat && type === 'clear' && host.requestUpdate(),
    });
  }

  used(action: Action): void {
    this.#statistics.countPress(action);
  }

  view(): PartView {
    return { caption: this.#renderTarget() };
  }

  /** The result to beat, and in a race how the game stands against it. */
  #renderTarget() {
    const { route, run, best } = this.saves;
    const { ranking } = modeOf(route);
    const beat = run?.challenge?.beat ?? null;
    if (beat !== null) return `${playWords().toBeat} ${formatResult(beat, ranking)}`;
    if (!run || !best) return titleOf(route);
    const gap = paceGap(run, best);
    return html`
      ${common().best} ${formatResult(resultOf(best), ranking)}
      ${gap === null ? null : html`<span class=${gap > 0 ? 'behind' : 'ahead'}>${formatGap(gap)}</span>`}
    `;
  }
}
