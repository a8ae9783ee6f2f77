import { css, html, type TemplateResult } from 'lit';
import { makeDrillAddress } from '../../formats/links/address.ts';
import { icon } from '../../ui/icons.ts';
import { t, tryT } from '../../words/translate.ts';
import { mistakesToDrill } from './mistakes.ts';
import type { ReviewedGame } from './reviewed-game.ts';

/** For a card that is a link: some lines of text, and an arrow. */
export const linkCardStyles = css`
  a.card {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 12px 10px 12px 16px;
    border-radius: 18px;
    line-height: 1.3;
  }
  a.card > span {
    display: grid;
    flex: 1;
    gap: 1px;
    min-width: 0;
  }
  a.card .label {
    white-space: normal;
  }
  a.card strong {
    color: var(--grade);
  }
  a.card .dim {
    font-size: 0.875rem;
  }
  a.card > .glyph {
    color: var(--dim);
  }
  a.card.drill {
    background: linear-gradient(120deg, #7a4df033, #2f6df033), var(--card);
  }
`;

/** A card that leads to the drill which the review advises. */
export function drillCard(game: ReviewedGame): TemplateResult {
  const { review, setup, seat } = game;
  // Where no kind of mistake stands out, the player's own are better practice than puzzles.
  const isOwnBetter = review.drill === 'puzzle' && mistakesToDrill(game).length > 0;
  const drill = isOwnBetter ? 'mistakes' : review.drill;
  return html`
    <a class="card drill" href=${makeDrillAddress({ game: setup.seats[seat].game, drill })}>
      <span>
        <small class="label">${t('review.practise')}</small>
        <strong>${tryT(`drills.names.${drill}`)}</strong>
        <span class="dim">${tryT(`review.advice.${drill}`)}</span>
      </span>
      ${icon('onward')}
    </a>
  `;
}
