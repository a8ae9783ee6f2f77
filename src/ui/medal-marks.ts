import { html, type TemplateResult } from 'lit';
import { modeOf, type ModeName } from '../catalogue/catalogue.ts';
import { medalThresholdsOf, MEDALS } from '../catalogue/medals.ts';
import { formatMark, medalDisc } from './medal.ts';

/** What each of a mode's medals takes. Nothing if it has none. */
export function medalMarks(mode: ModeName): TemplateResult | undefined {
  const marks = medalThresholdsOf(mode)?.map(
    (mark, at) =>
      html`<span>${medalDisc(MEDALS[at])} ${formatMark(mark, modeOf(mode).ranking)}</span>`,
  );
  return marks && html`<small class="row dim">${marks}</small>`;
}
