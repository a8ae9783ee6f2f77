import { css, html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Problem } from '../../formats/problem.ts';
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

const reviewLink = (address: string, name: unknown, totals: string) =>
  html`<a class="button" href=${address}>
    <span>${name} <small class="dim">${totals}</small></span>
    ${icon('onward')}
  </a>`;

const refusalOf = (problem: Problem, role?: 'alert') =>
  html`<p class="alert" role=${ifDefined(role)}>${describeProblem(problem)}</p>`;

function soloItem(file: string, round: RoundSummary) {
  if ('problem' in round) return refusalOf(round.problem, 'alert');
  const [seat] = round.seats;
  const totals = t('import.soloTotals', { ...seat, time: formatTime(round.ticks, 2) });
  const link = reviewLink(reviewAddress(file, 0, 0), t('import.reviewSolo', seat), totals);
  return html`<div class="seats">${link}</div>`;
}

function roundItem(file: string, round: RoundSummary, at: number) {
  const linkOf = (seat: SeatSummary, place: number) =>
    reviewLink(
      reviewAddress(file, at, place),
      html`<bdi>${seat.name}</bdi>
        ${hasWon(seat) ? html`<span class="won">${t('import.won')}</span>` : null}`,
      t('import.matchTotals', seat),
    );
  const isRefused = 'problem' in round;
  return html`<div class="round stack" role="group" aria-labelledby="round-${at}">
    <h3 id="round-${at}">
      ${t('import.round', { number: at + 1 })}
      <span class="dim">${isRefused ? null : formatTime(round.ticks)}</span>
    </h3>
    ${isRefused ? refusalOf(round.problem) : html`<div class="seats">${round.seats.map(linkOf)}</div>`}
  </div>`;
}

/** Each round, with a link to the review of each player's part, or with why there is none. */
export function roundList(
  file: string,
  { rounds, refusal, isMatch }: ReplaySummary,
): TemplateResult {
  if (refusal) return refusalOf(refusal, 'alert');
  if (!isMatch) return soloItem(file, rounds[0]);
  return html`
    <p ?hidden=${rounds.every((round) => 'problem' in round)}>${t('import.choose')}</p>
    ${rounds.map((round, at) => roundItem(file, round, at))}
  `;
}
