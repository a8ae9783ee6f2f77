import { html, type TemplateResult } from 'lit';
import { glyph, icon } from '../../components/icons.ts';
import { targetAt } from '../../engine/chains/attack.ts';
import { POINTS_A_BLOB } from '../../engine/chains/scoring.ts';
import type { Link } from '../../engine/events.ts';
import { formatNumber } from '../../i18n/format.ts';
import { labWords } from '../../i18n/lab.ts';
import type { Workbench } from './workbench.ts';

const FORWARD = 'M9.5 5l7 7-7 7';

/** Each link's sum, and the nuisance that it sends with what is left over from the ones before. */
export function linkSums(links: readonly Link[]): TemplateResult {
  let total = 0;
  const sentSoFar = () => Math.floor(total / targetAt(0));
  const items = links.map(({ number, popped, multiplier, points }) => {
    const before = sentSoFar();
    total += points;
    return html`
      <li>
        <b>${number}</b>
        <span>${POINTS_A_BLOB} × ${popped} × ${multiplier} = ${formatNumber(points)}</span>
        <span>${labWords().nuisance(formatNumber(sentSoFar() - before))}</span>
      </li>
    `;
  });
  // The list is laid out from the bottom up, which keeps the latest link in view.
  return html`<ol tabindex="0">
    ${items.reverse()}
  </ol>`;
}

export function pageTurner(bench: Workbench): TemplateResult {
  const t = labWords();
  const { study, pageIndex, page } = bench;
  const count = study.pages.length;
  const turnBy = (step: number) => () => bench.show(study.game, (pageIndex + step + count) % count);
  return html`
    <div class="pages">
      <button class="icon" ?hidden=${count === 1} aria-label=${t.previousPage} @click=${turnBy(-1)}>
        ${icon('back')}
      </button>
      <p tabindex="0">
        <b ?hidden=${count === 1}>${t.page(pageIndex + 1, count)}</b>
        <span class="dim">${page.comment}</span>
      </p>
      <button class="icon" ?hidden=${count === 1} aria-label=${t.nextPage} @click=${turnBy(1)}>
        ${glyph(FORWARD)}
      </button>
    </div>
  `;
}
