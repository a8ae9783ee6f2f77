import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Match } from '../../../formats/online/players.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { formatDateTime, formatRating } from '../../../words/format.ts';
import { t } from '../../../words/translate.ts';
import { faceOf, nameOfRanking } from './figures.ts';
import { hubHeader, hubStyles, seekLinks } from './hub.ts';
import { replayLink } from './match-row.ts';

/** What TV shows between matches. */
@customElement('tv-interval')
export class TvInterval extends AppElement {
  static override styles = [
    hubStyles,
    css`
      .screen {
        display: grid;
        place-content: center;
        gap: 6px;
        min-height: min(30dvh, 280px);
        padding: 16px;
        border-radius: 14px;
        background: radial-gradient(70% 90% at 50% 0, #54309f, #0000) #191533;
        color: #f6f1ff;
        text-align: center;
      }
    `,
  ];

  @property({ attribute: false }) last?: Match | null;
  /** The server has said that nothing is on. */
  @property({ type: Boolean }) isEmpty = false;
  @property() failure?: string;

  protected override render() {
    const { last, isEmpty, failure } = this;
    const news = html`<h2>${t('strangers.nothingOn')}</h2>
      <p>${t('strangers.nothingOnAbout')}</p>`;
    return html`
      ${hubHeader(t('strangers.titles.tv'), 'tv')}
      <section class="card stack">
        <div class="screen" role="status">
          ${failure ?? (isEmpty ? news : html`<p class="late">${t('common.working')}</p>`)}
        </div>
        ${seekLinks()}
      </section>
      ${last && this.#renderLast(last)}
    `;
  }

  #renderLast({ id, ranking, date, players }: Match) {
    const heading = t('strangers.lastMatch');
    return html`<section class="card">
      <ul class="list">
        <li>
          <div class="grows">
            <h2>${heading}</h2>
            <small class="dim">${nameOfRanking(ranking)} · ${formatDateTime(date)}</small>
          </div>
          ${replayLink(id, heading)}
        </li>
        ${players.map(
          ({ name, rating, score }) =>
            html`<li>
              ${faceOf(name ?? '')}
              <span class="grows"
                ><b>${name ?? t('players.deleted')}</b>
                <small class="dim">${rating && formatRating(rating)}</small></span
              >
              <span class="figure">${score}</span>
            </li>`,
        )}
      </ul>
    </section>`;
  }
}
