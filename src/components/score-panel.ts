import { css, html } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import type { Subscriber } from '../controllers/engine-controller.ts';
import type { Game } from '../engine/game.ts';
import { GAMES, modeOf } from '../engine/games.ts';
import type { Figure } from '../engine/mode.ts';
import { common } from '../i18n/common.ts';
import { formatNumber, formatTime } from '../i18n/format.ts';
import { EngineElement } from './engine-element.ts';
import { labelStyles } from './styles.ts';

export interface Stats {
  score: number;
  pieces: number;
  lines?: number;
  chain?: number;
}

/** The score and the mode's figures, as two parts for the screen to place. Its slot goes under the score. */
@customElement('score-panel')
export class ScorePanel extends EngineElement {
  static override styles = [
    labelStyles,
    css`
      :host {
        display: contents;
      }
      dl,
      dd {
        margin: 0;
      }
      dl {
        display: grid;
        gap: 0.55em;
      }
      dd,
      .lead {
        font-weight: 800;
        font-variant-numeric: tabular-nums;
        line-height: 1.15;
        letter-spacing: -0.02em;
        white-space: nowrap;
      }
      dd {
        font-size: 1.2em;
      }
      dd.sequence {
        font-size: 0.95em;
        line-height: 1.45;
      }
      dd.long {
        font-size: 0.62em;
        line-height: 2;
      }
      .lead {
        font-size: 2.1em;
        line-height: 1;
      }
      slot {
        display: block;
      }
    `,
  ];

  @query('.clock') private clock!: HTMLElement | null;

  protected readonly subscriber: Subscriber = {
    event: ({ type }) => {
      if (type !== 'shift' && type !== 'turn' && type !== 'fall') this.requestUpdate();
    },
    jump: () => this.requestUpdate(),
    beat: () => this.#showTime(),
  };

  get stats(): Stats {
    const { player } = this;
    if (!player) return { score: 0, pieces: 0 };
    const { lines, chain } = player.counts;
    const counts = Object.entries({ lines, chain }).filter(([, value]) => value !== undefined);
    return { score: player.score, pieces: player.pieces, ...Object.fromEntries(counts) };
  }

  protected override render() {
    const game = this.engine?.game;
    if (!game) return null;
    const t = common();
    const { ranking, figures } = modeOf(game.setup);
    const timeLeads = ranking === 'time';
    const lead = game.match?.wins.join(' – ') ?? formatNumber(this.stats.score);
    return html`
      <div part="score" role="group" aria-label=${timeLeads ? t.figures.time : t.score}>
        ${timeLeads ? html`<div class="lead clock"></div>` : html`<div class="lead">${lead}</div>`}
        <slot class="label"></slot>
      </div>
      <dl part="figures">
        ${figures.map((figure) => (timeLeads && figure === 'time' ? null : this.#renderFigure(figure, game)))}
      </dl>
    `;
  }

  protected override updated(): void {
    this.#showTime();
  }

  #renderFigure(figure: Figure, game: Game) {
    const value = figure === 'time' ? null : String(this.#valueOf(figure, game));
    return html`
      <div>
        <dt class="label">${common().figures[figure]}</dt>
        ${
          value === null
            ? html`<dd class="clock"></dd>`
            : html`<dd
                class=${figure === 'sequence' ? (value.length > 6 ? 'long' : 'sequence') : ''}
              >
                ${value}
              </dd>`
        }
      </div>
    `;
  }

  #valueOf(figure: Exclude<Figure, 'time'>, { setup, players }: Game): number {
    const player = players[this.seat];
    const rules = GAMES[player.game];
    switch (figure) {
      case 'level':
        return player.level;
      case 'left':
        return rules.remaining?.(player, modeOf(setup), setup) ?? 0;
      case 'move':
        return player.pieces + 1;
      case 'sequence':
        return setup.seed % rules.sequences;
      default:
        return player.counts[figure] ?? 0;
    }
  }

  // The clock changes too often to go through a render.
  #showTime(): void {
    const { clock } = this;
    const game = this.engine?.game;
    if (!clock || !game) return;
    const { timeLimit, ranking } = modeOf(game.setup);
    // Time left is rounded up, so that it reads 0:00 only at the end.
    const text = timeLimit
      ? formatTime(Math.max(0, timeLimit - game.tick + 59))
      : formatTime(game.tick, ranking === 'time' ? (game.outcome ? 2 : 1) : 0);
    if (clock.textContent !== text) clock.textContent = text;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'score-panel': ScorePanel;
  }
}
