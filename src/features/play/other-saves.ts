import { css, html, type TemplateResult } from 'lit';
import type { FoundSave } from '../../storage/saves/slot.ts';
import '../../ui/delete-button.ts';
import { formatDateTime, formatNumber } from '../../words/format.ts';
import { t } from '../../words/translate.ts';
import type { SaveController } from './save-controller.ts';

export const otherSavesStyles = css`
  .others {
    display: grid;
    flex-basis: 100%;
    gap: 6px;
  }
  .others div {
    display: flex;
    gap: 4px;
  }
  .others div > button {
    display: grid;
    flex: 1;
    align-content: center;
    gap: 0;
    min-width: 0;
    padding: 4px 10px;
    line-height: 1.25;
  }
`;

function otherSave(saves: SaveController, other: FoundSave) {
  const { variant, game, date } = other.value;
  const { pieces, score } = game.players[variant.seat];
  const name = t('menu.soFar', { pieces: formatNumber(pieces), score: formatNumber(score) });
  return html`
    <div>
      <button @click=${() => void saves.open({ preferred: other.name })}>
        ${name} ${date ? html`<small class="dim">${formatDateTime(date)}</small>` : null}
      </button>
      <delete-button .name=${name} @delete=${() => saves.deleteOther(other)}></delete-button>
    </div>
  `;
}

/** The slot's other games, which two tabs or devices have left by playing differently. */
export function otherSaves(others: FoundSave[], saves: SaveController): TemplateResult | null {
  if (others.length === 0) return null;
  return html`
    <section class="others" aria-labelledby="others">
      <small class="dim" id="others">${t('menu.otherSaves')}</small>
      ${others.map((other) => otherSave(saves, other))}
    </section>
  `;
}
