import { css, html, type TemplateResult } from 'lit';
import '../../ui/line-chart.ts';
import { labelStyles } from '../../ui/styles.ts';
import { formatChange, formatNumber } from '../../words/format.ts';
import { t } from '../../words/translate.ts';
import type { Overview } from './overview.ts';

/** The change is over so many puzzles. */
const LATELY = 10;

export const ratingStyles = css`
  ${labelStyles}
  .rating {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: end;
    gap: 18px;
  }
  .rating b {
    font-size: 2rem;
    font-weight: 800;
    line-height: 1.1;
  }
  .rating strong {
    color: var(--good);
  }
  .rating .fallen {
    color: var(--warning);
  }
  .rating line-chart {
    height: 58px;
  }
`;

/** It needs `ratingStyles`. Without an overview it only keeps its place. */
export function ratingFigures(overview?: Overview): TemplateResult {
  const { rating = 0, ratings = [] } = overview ?? {};
  const change = rating - (ratings.slice(-1 - LATELY).at(0) ?? rating);
  return html`
    <div class="rating">
      <div>
        <p class="label">${t('drills.puzzleRating')}</p>
        <b>${overview ? formatNumber(rating) : '…'}</b>
        <strong class=${change < 0 ? 'fallen' : ''}
          >${change === 0 ? null : formatChange(change)}</strong
        >
      </div>
      <line-chart
        .values=${ratings}
        .label=${t('drills.lastPuzzles', { count: ratings.length - 1 })}
        .format=${formatNumber}
      ></line-chart>
    </div>
  `;
}
