import { css, html, svg } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CLASSIC } from '../engine/lines/classic.ts';
import { KINDS, type Kind } from '../engine/lines/piece.ts';
import { AppElement } from '../ui/app-element.ts';
import { t } from '../words/translate.ts';

const cellsOf = (kind: Kind) =>
  CLASSIC.shapes[kind][0].map(([x, y]) => svg`<rect x=${x} y=${-y} width="0.9" height="0.9" />`);

/** How many of each piece have come. It takes as many columns as its width has room for. */
@customElement('piece-counts')
export class PieceCounts extends AppElement {
  static override styles = css`
    div {
      display: flex;
      flex-wrap: wrap;
      justify-content: var(--justify, center);
      gap: 0.15em 0.7em;
      font-size: max(10px, 0.72em);
      font-weight: 700;
      font-variant-numeric: tabular-nums;
      line-height: 1.1;
    }
    span {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 0.3em;
      min-width: var(--count-width, 0);
    }
    svg {
      width: 1.7em;
      fill: var(--dim);
    }
  `;

  /** In the order of `KINDS`. */
  @property({ attribute: false }) counts: readonly number[] = [];

  protected override render() {
    const counts = KINDS.map((kind, at) => `${kind} ${this.counts[at]}`).join(t('common.comma'));
    return html`<div role="img" aria-label=${t('figures.pieceCounts', { counts })}>
      ${KINDS.map(
        (kind, at) =>
          html`<span><svg viewBox="-2 0 4 2">${cellsOf(kind)}</svg>${this.counts[at]}</span>`,
      )}
    </div>`;
  }
}
