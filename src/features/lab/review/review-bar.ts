import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Study } from '../../../formats/study.ts';
import '../../../widgets/review-graph.ts';
import type { GraphPoint } from '../../../widgets/review-graph.ts';
import { t } from '../../../words/translate.ts';
import type { Analysis } from '../analysis.ts';
import type { Reviewed } from '../arrival.ts';
import { moveNumber } from '../move-names.ts';
import { nextMark } from './next-mark.ts';

/** The game's own moves, each with the index of its page. */
function pointsOf(study: Study): (GraphPoint & { at: number })[] {
  let round = 0;
  return study.pages.flatMap(({ value, mark, change }, at) => {
    if (change === 'newRound') round++;
    if (value === undefined) return [];
    return { at, number: moveNumber(study, at), value, round, grade: mark?.grade };
  });
}

/** The graph, the way to the next mark, and the links of the game that is reviewed. */
export function reviewBar(
  { bench, freePlay, lastMarked }: Analysis,
  reviewed?: Reviewed,
): TemplateResult {
  const { study, at } = bench;
  const next = nextMark(study.pages, at, lastMarked);
  const goTo = (mark: number) => {
    // In play, the next piece would be in hand and the marked one unframed.
    freePlay.turnOff();
    bench.go(mark);
  };
  const pick = ({ detail }: CustomEvent<{ at: number }>) => detail.at !== at && bench.go(detail.at);
  return html`
    <div class="review">
      <review-graph
        .review=${study.review}
        .points=${guard([study.pages], () => pointsOf(study))}
        .move=${moveNumber(study, at)}
        @pick=${pick}
      ></review-graph>
      ${reviewed?.links()}
      ${next === undefined ? null : html`<button class="icon primary" aria-label=${t('review.nextMark')} @click=${() => goTo(next)}>?›</button>`}
    </div>
  `;
}
