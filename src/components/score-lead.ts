import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { seatsOf } from '../engine/game.ts';
import { leadOf } from '../engine/match/by-score.ts';
import { formatChange, formatNumber } from '../words/format.ts';
import { t } from '../words/translate.ts';
import { EngineElement } from './engine-element.ts';

/** In a match by score: a seat's score, its lead, and in a chase-down what it still needs. */
@customElement('score-lead')
export class ScoreLead extends EngineElement {
  static override styles = css`
    :host {
      display: block;
      container-type: size;
    }
    p {
      display: flex;
      align-items: baseline;
      gap: 0.5em;
      margin: 0;
      overflow: hidden;
      font-size: clamp(11px, min(80cqh, 7.4cqw), 26px);
      font-weight: 800;
      font-variant-numeric: tabular-nums;
      line-height: 100cqh;
      white-space: nowrap;
    }
    span {
      font-size: 0.8em;
    }
    .ahead {
      color: var(--good);
    }
    .behind {
      color: var(--warning);
    }
    .chasing {
      padding-inline: 0.5em;
      border-radius: 1em;
      background: var(--accent);
      color: #201a05;
      line-height: 1.3;
    }
    .pace {
      margin-left: auto;
      color: var(--dim);
      font-size: 0.7em;
    }
    @container (max-width: 190px) {
      .pace {
        display: none;
      }
    }
    @container (max-width: 95px) {
      .ahead,
      .behind,
      b:has(+ .chasing) {
        display: none;
      }
    }
  `;

  protected override render() {
    const game = this.engine?.game;
    if (!game) return null;
    for (const seat of seatsOf(game))
      this.engine?.track(seat, 'score', 'clear', 'out', 'verdict', 'ready');
    const { score, level, counts } = game.players[this.seat];
    const { points, isChasing } = leadOf(game, this.seat);
    const lead = isChasing
      ? html`<span class="chasing">${t('well.chase', { points: formatNumber(1 - points) })}</span>`
      : html`<span class=${points > 0 ? 'ahead' : 'behind'}
          >${points ? formatChange(points) : null}</span
        >`;
    return html`<p>
      <b>${formatNumber(score)}</b> ${lead}
      <span class="pace">${t('well.levelAndLines', { level, lines: counts.lines })}</span>
    </p>`;
  }
}
