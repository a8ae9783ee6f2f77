import { css, html, type TemplateResult } from 'lit';
import type { Fork } from '../../../storage/backup/merge.ts';
import { formatNumber } from '../../../ui/format.ts';
import { titleOf } from '../../../ui/words/common.ts';
import { backupWords } from './words.ts';

export const forkStyles = css`
  .fork button {
    display: grid;
    flex: 1 1 9em;
    gap: 0;
    padding: 8px 10px;
  }
`;

/** Asks which of two games is to have a slot. */
export function forkChoice(
  { ours, theirs }: Fork,
  isTaken: boolean,
  take: (isTaken: boolean) => void,
): TemplateResult {
  const t = backupWords();
  const title = titleOf(ours.variant);
  const option = (
    isTheirs: boolean,
    name: string,
    { pieces, score }: Omit<Fork['theirs'], 'isOver'>,
  ) => html`
    <button aria-pressed=${isTheirs === isTaken} @click=${() => take(isTheirs)}>
      ${name} <small>${t.soFar(formatNumber(pieces), formatNumber(score))}</small>
    </button>
  `;
  return html`
    <div class="fork stack" role="group" aria-label=${title}>
      <p><strong>${title}</strong> ${theirs.isOver ? t.endedFork : t.fork}</p>
      <div class="row">
        ${option(false, t.keepOurs, ours.game.players[ours.variant.seat])}
        ${option(true, t.takeTheirs, theirs)}
      </div>
    </div>
  `;
}
