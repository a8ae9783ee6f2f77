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
        overflow: hidden;
        pointer-events: none;
      }
      /* What does not fit goes to a second column, out of sight. */
      dl {
        display: flex;
        flex-flow: column wrap;
        gap: 0.5em;
        height: 100%;
        margin: 0;
        font-size: min(1em, 25cqw);
        text-align: center;
      }
      dl > div,
      .minor {
        width: 100%;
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
    `,
  ];

  protected override render() {
    this.engine?.track(this.seat, 'spawn', 'clear', 'ready');
    const game = this.engine?.game;
    return game && html`<dl>${tallyFigures(game, this.seat)}</dl>`;
  }
}
