import { html, type TemplateResult } from 'lit';
import { hasRivals } from '../../../catalogue/variant.ts';
import { makeReplayAddress } from '../../../formats/links/address.ts';
import { navigate } from '../../../ui/history.ts';
import { glyph, icon } from '../../../ui/icons.ts';
import { seatNames } from '../../../words/players.ts';
import { t } from '../../../words/translate.ts';
import type { Analysis } from '../analysis.ts';
import type { Arrival } from '../arrival.ts';
import { nextMark } from './next-mark.ts';
import './review-graph.ts';

const FILM = 'M4 6h16v12H4V6M10.5 9.5v5l4-2.5-4-2.5';

function replayLinks({ route, variant, seat }: NonNullable<Arrival['reviewed']>) {
  const names = seatNames(variant);
  const other = (seat + 1) % names.length;
  return html`
    <a
      class="button icon"
      aria-label=${t('review.watch')}
      href=${makeReplayAddress({ ...route, page: 'replay' })}
      >${glyph(FILM)}</a
    >
    <button
      class="icon"
      ?hidden=${!hasRivals(variant)}
      aria-label=${t('common.showSeatOf', { name: names[other] })}
      @click=${() => navigate(makeReplayAddress({ ...route, seat: other }), 'replace')}
    >
      ${icon('hold')}
    </button>
  `;
}

/** The graph, the way to the next mark, and the links of the game that is reviewed. */
export function reviewBar(
  { bench, freePlay, lastMarked }: Analysis,
  reviewed: Arrival['reviewed'],
): TemplateResult {
  const { study, at } = bench;
  const next = nextMark(study.pages, at, lastMarked);
  const goTo = (mark: number) => {
    // In play, the next piece would be in hand and the marked one unframed.
    freePlay.turnOff();
    bench.go(mark);
  };
  return html`
    <div class="review">
      <review-graph
        .study=${study}
        .at=${at}
        @go=${({ detail }: CustomEvent<number>) => bench.go(detail)}
      ></review-graph>
      ${reviewed && replayLinks(reviewed)}
      ${next === undefined ? null : html`<button class="icon primary" aria-label=${t('review.nextMark')} @click=${() => goTo(next)}>?›</button>`}
    </div>
  `;
}
