import { html, type TemplateResult } from 'lit';
import { glyph, icon } from '../../ui/icons.ts';
import { labWords } from './words.ts';
import type { Workbench } from './workbench.ts';

const FORWARD = 'M9.5 5l7 7-7 7';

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
