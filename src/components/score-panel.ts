import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Subscriber } from './engine-controller.ts';
import type { Game } from '../engine/game.ts';
import { LOGIC, modeOf } from '../engine/logic.ts';
import type { Figure } from '../engine/mode.ts';
import { TICKS_PER_SECOND } from '../engine/time.ts';
import { common } from '../ui/words/common.ts';
import { formatNumber, formatTime } from '../ui/format.ts';
import { EngineElement } from './engine-element.ts';
import { labelStyles } from '../ui/styles.ts';

export interface Stats {
  score: number;
  pieces: number;
  lines?: number;
  chain?: number;
}

/** A new second waits this long for a frame that is drawn anyway. */
const CLOCK_SLACK_TICKS = 16;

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
      /* So that a new score or second lays out nothing else. They are told their width. */
      .lead,
      .clock {
        height: 1lh;
        contain: size layout;
        /* Containment lifts them over the buttons that share their row. */
        pointer-events: none;
      }
      dd.sequence {
        font-size: 0.95em;
        line-height: 1.45;
      }
      dd.long {
        font-size: 0.56em;
        line-height: 2.2;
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

  #clock: HTMLElement | null = null;
  /** The tick by which the clock must be brought up to date. */
  #clockDue = Infinity;

  protected readonly subscriber: Subscriber = {
    event: ({ type }, seat) => {
      if (seat === this.seat && type !== 'shift' && type !== 'turn' && type !== 'fall')
        this.requestUpdate();
    },
    jump: () => this.requestUpdate(),
    frame: () => this.#showTime(),
    beat: () => this.#clockPatience <= 0 && this.#showTime(),
    patience: () => this.#clockPatience,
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
    const lead = (game.match?.wins ?? [game.players[this.seat].score])
      .map((count) => formatNumber(count))
      .join(' – ');
    return html`
      <div part="score" role="group" aria-label=${timeLeads ? t.figures.time : t.score}>
        ${timeLeads ? html`<div class="lead clock"></div>` : html`<div class="lead" style="min-width: ${lead.length}ch">${lead}</div>`}
        <slot class="label"></slot>
      </div>
      <dl part="figures">
        ${figures.map((figure) => (timeLeads && figure === 'time' ? null : this.#renderFigure(figure, game)))}
      </dl>
    `;
  }

  protected override updated(): void {
    this.#clock = this.renderRoot.querySelector('.clock');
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
    const rules = LOGIC[player.game];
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

  get #clockPatience(): number {
    return this.#clockDue - (this.engine?.game?.tick ?? 0);
  }

  // The clock changes too often to go through a render.
  #showTime(): void {
    const clock = this.#clock;
    const game = this.engine?.game;
    this.#clockDue = Infinity;
    if (!clock || !game) return;
    const { timeLimit, ranking } = modeOf(game.setup);
    // A running fraction would cost more frames than the game does, so it shows once stopped.
    const decimals = ranking === 'time' && !this.engine?.isLive ? 2 : 0;
    // Time left is rounded up, so that it reads 0:00 only at the end.
    const text = formatTime(
      timeLimit ? Math.max(0, timeLimit - game.tick + 59) : game.tick,
      decimals,
    );
    if (clock.textContent !== text) {
      clock.textContent = text;
      clock.style.minWidth = `${text.length}ch`;
    }
    this.#clockDue =
      (Math.floor(game.tick / TICKS_PER_SECOND) + 1) * TICKS_PER_SECOND + CLOCK_SLACK_TICKS;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'score-panel': ScorePanel;
  }
}
