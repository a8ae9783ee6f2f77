import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { readyToLand, totalOf } from '../engine/match/garbage.ts';
import { matchContextOf } from '../engine/seat.ts';
import { isScoreMatch } from '../engine/setup.ts';
import { SPECS } from '../engine/specs.ts';
import { labelStyles } from '../ui/styles.ts';
import { t } from '../words/translate.ts';
import type { Subscriber } from './engine-controller.ts';
import { EngineElement } from './engine-element.ts';
import './score-lead.ts';

const MAX_ICONS = 6;
/** Under pressure an attack arrives with no event, and the clock need not wake at every tick for it. */
const POLL_TICKS = 5;
/** From the most valuable down: crown, moon, star, rock, large blob, small blob. */
const ICONS = [
  ['M2 20L1 5l6 6 5-9 5 9 6-6-1 15z', '#ffd15c'],
  ['M14 1a11 11 0 1 0 9 16A9.5 9.5 0 0 1 14 1z', '#ff9f55'],
  ['M12 1l3.4 7.2 7.6 1-5.6 5.4 1.4 7.9L12 18.7l-6.8 3.8 1.4-7.9L1 9.2l7.6-1z', '#ff9f55'],
  ['M7 2h10l6 9-4 11H5L1 11z', '#ff6b81'],
  ['M12 2a10 10 0 1 0 .01 0zM12 7a5 5 0 1 1-.01 0z', '#8d87ab'],
  ['M12 7a6.5 6.5 0 1 0 .01 0zM12 10.5a3 3 0 1 1-.01 0z', '#8d87ab'],
];

/** The index in `worths` of each icon that stands for `amount`. */
export function iconsFor(amount: number, worths: readonly number[]): number[] {
  const icons: number[] = [];
  worths.forEach((worth, index) => {
    for (; amount >= worth && icons.length < MAX_ICONS; amount -= worth) icons.push(index);
  });
  return icons;
}

/**
 * What waits against a player: a tray above the well, or a meter beside it, and the exact count. In a match
 * by score nothing does, and the lead stands in its place.
 */
@customElement('attack-tray')
export class AttackTray extends EngineElement {
  static override styles = [
    labelStyles,
    css`
      :host {
        position: relative;
        display: block;
        pointer-events: none;
      }
      score-lead {
        height: calc(var(--strip) - 4px);
      }
      .tray {
        display: flex;
        align-items: center;
        height: calc(var(--strip) - 4px);
      }
      svg {
        min-width: 0;
        height: 100%;
      }
      b {
        padding-inline: 4px;
        color: var(--warning);
        font-variant-numeric: tabular-nums;
      }
      .label {
        margin-left: auto;
      }
      .meter {
        position: absolute;
        inset: auto auto 0 var(--meter-left, -9px);
        width: 5px;
        height: min(var(--amount) * var(--cell), 100% - var(--strip));
        border-radius: 3px;
        background: linear-gradient(0deg, #ff6b81 calc(var(--ready) * var(--cell)), #ffd15c 0);
        transition: height calc(0.15s * var(--motion));
      }
    `,
  ];

  @state() private amount = 0;
  @state() private ready = 0;
  @state() private gauge = 0;

  protected override readonly subscriber: Subscriber = {
    poll: () => this.#read(),
    ticksToPoll: () => POLL_TICKS,
  };

  #read(): void {
    const game = this.engine?.game;
    const match = game && matchContextOf(game, this.seat);
    if (!match) return;
    this.amount = totalOf(match.garbage.incoming);
    this.ready = totalOf(readyToLand(match));
    this.gauge = this.#worths ? 0 : match.garbage.charge;
  }

  get #worths(): readonly number[] | undefined {
    return this.player && SPECS[this.player.game].attackIcons;
  }

  protected override render() {
    const end = this.engine?.game?.setup.end;
    if (end && isScoreMatch(end)) return html`<score-lead .seat=${this.seat}></score-lead>`;
    const { amount, ready, gauge } = this;
    const worths = this.#worths;
    const icons = iconsFor(amount, worths ?? []).map((index) => ICONS[index]);
    return html`
      <div class="tray" role="img" aria-label=${t('well.incoming', { amount })}>
        ${icons.map(([path, colour]) => html`<svg viewBox="0 0 24 24"><path d=${path} fill=${colour} /></svg>`)}
        <b>${amount || ''}</b>
        ${gauge > 0 ? html`<span class="label">${t('well.gauge')} ${gauge}</span>` : null}
      </div>
      ${worths ? null : html`<div class="meter" style="--amount: ${amount}; --ready: ${ready}"></div>`}
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'attack-tray': AttackTray;
  }
}
