import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { EngineElement } from '../../components/engine-element.ts';
import { targetAt } from '../../engine/chains/attack.ts';
import { baseStyles } from '../../ui/styles.ts';
import { formatNumber } from '../../words/format.ts';
import { t } from '../../words/translate.ts';
import type { BoardPlayback } from './board-playback.ts';

/** Each link's sum, and the nuisance that it sends. Until there is one, it shows its slot. */
@customElement('link-sums')
export class LinkSums extends EngineElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: contents;
      }
      ol {
        display: flex;
        flex-direction: column-reverse;
        flex: none;
        min-height: 44px;
        max-height: max(2.8em, round(down, 8cqh - 8px, 1.4em));
        margin: 0;
        padding: 0;
        overflow-y: auto;
        color: var(--dim);
        font-variant-numeric: tabular-nums;
        list-style: none;
      }
      li {
        display: flex;
        flex-wrap: wrap;
        column-gap: 0.6em;
      }
      li:first-child {
        color: var(--ink);
      }
      li b {
        color: var(--link);
      }
      li :last-child {
        margin-left: auto;
      }
    `,
  ];

  @property({ attribute: false }) playback!: BoardPlayback;

  protected override render() {
    this.engine?.track(this.seat, 'link');
    const [{ links }, { rules, engine }] = [this.playback, this];
    if (links.length === 0 || engine?.runner.recording || rules?.game !== 'chains')
      return html`<slot></slot>`;
    let total = 0;
    // What is left over from one link joins the next.
    const sentSoFar = () => Math.floor(total / targetAt(0, rules.attack));
    const items = links.map(({ number, popped, multiplier, points }) => {
      const before = sentSoFar();
      total += points;
      return html`
        <li>
          <b>${number}</b>
          <span>${rules.scoring.blob} × ${popped} × ${multiplier} = ${formatNumber(points)}</span>
          <span>${t('lab.nuisance', { count: formatNumber(sentSoFar() - before) })}</span>
        </li>
      `;
    });
    // The list is laid out from the bottom up, which keeps the latest link in view.
    return html`<ol tabindex="0">
      ${items.reverse()}
    </ol>`;
  }
}
