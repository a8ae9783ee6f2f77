import { css, html, type TemplateResult } from 'lit';
import type { ReplaySummary, RoundSummary, SeatSummary } from '../../tetrio/open.ts';
import { icon } from '../../ui/icons.ts';
import { formatTime } from '../../words/format.ts';
import { describeProblem } from '../../words/problems.ts';
import { t } from '../../words/translate.ts';
import { reviewAddress } from './review-id.ts';

export const roundStyles = css`
  .round h3 {
    font-size: 1rem;
    letter-spacing: 0;
  }
  .round h3 span {
    font-weight: 400;
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: 8px;
  }
  .seats .button {
    justify-content: space-between;
    padding: 8px 10px 8px 14px;
    line-height: 1.3;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .seats small {
    display: block;
    font-weight: 400;
  }
  .won {
    margin-left: 4px;
    padding: 1px 8px;
    border-radius: 8px;
    background: var(--accent);
    color: #201a05;
    font-size: 0.75rem;
    white-space: nowrap;
  }
`;

const hasWon = ({ ending }: SeatSummary) => ending === 'winner';

export const nameOfReplay = ({ mode, isMatch }: ReplaySummary): string =>
  t('import.mode', { mode: mode === '40l' ? 'sprint' : (mode ?? (isMatch ? 'room' : '')) });

function seatLink(address: string, seat: SeatSummary, isMatch: boolean) {
  return html`<a class="button" href=${address}>
    <span>
      <bdi>${seat.name}</bdi>
      ${hasWon(seat) ? html`<span class="won">${t('import.won')}</span>` : null}
      <small class="dim">${t(isMatch ? 'import.matchTotals' : 'import.soloTotals', seat)}</small>
    </span>
    ${icon('onward')}
  </a>`;
}

function roundItem(file: string, round: RoundSummary, at: number, isMatch: boolean) {
  const title = isMatch ? t('import.round', { number: at + 1 }) : t('common.review');
  if ('problem' in round) {
    return html`<div class="round stack">
      <h3 ?hidden=${!isMatch}>${title}</h3>
      <p class="alert">${describeProblem(round.problem)}</p>
    </div>`;
  }
  const links = round.seats.map((each, seat) =>
    seatLink(reviewAddress(file, at, seat), each, isMatch),
  );
  return html`<div class="round stack" role="group" aria-labelledby="round-${at}">
    <h3 id="round-${at}">
      ${title} <span class="dim">${formatTime(round.ticks, isMatch ? 0 : 2)}</span>
    </h3>
    <div class="seats">${links}</div>
  </div>`;
}

/** Each round, with a link to the review of each player's part, or with why there is none. */
export function roundList(
  file: string,
  { rounds, refusal, isMatch }: ReplaySummary,
): TemplateResult {
  if (refusal) return html`<p class="alert" role="alert">${describeProblem(refusal)}</p>`;
  const canChoose = isMatch && rounds.some((round) => 'seats' in round);
  return html`
    <p ?hidden=${!canChoose}>${t('import.choose')}</p>
    ${rounds.map((round, at) => roundItem(file, round, at, isMatch))}
  `;
}
