import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { labelStyles } from '../ui/styles.ts';
import { EngineElement } from './engine-element.ts';
import { levellingStyles, tallyFigures } from './levelling-figures.ts';

/** A seat's tally in a duel, where the score panel shows only the rounds. It has as many figures as fit its box. */
@customElement('duel-figures')
export class DuelFigures extends EngineElement {
  static override styles = [
    labelStyles,
    levellingStyles,
    css`
      :host {
        display: block;
        container-type: size;
        pointer-events: none;
      }
      dl {
        display: grid;
        justify-items: center;
        gap: 0.5em;
        margin: 0;
        font-size: min(1em, 25cqw);
        text-align: center;
      }
      .minor {
        margin: 0;
      }
      .label {
        font-size: min(max(10px, 0.68em), 17cqw);
        letter-spacing: 0;
      }
      dd {
        margin: 0;
        font-weight: 800;
        font-variant-numeric: tabular-nums;
      }
      piece-counts {
        --count-width: 3.6em;
      }
      @container (max-height: 21em) {
        dl > :nth-child(6) {
          display: none;
        }
      }
      @container (max-height: 12.5em) {
        dl > :nth-child(5) {
          display: none;
        }
      }
      @container (max-height: 9.5em) {
        dl > :nth-child(even) {
          display: none;
        }
      }
      @container (max-height: 4.5em) {
        dl {
          display: none;
        }
      }
    `,
  ];

  protected override render() {
    this.engine?.track(this.seat, 'spawn', 'clear', 'ready');
    const game = this.engine?.game;
    return game && html`<dl>${tallyFigures(game, this.seat)}</dl>`;
  }
}
