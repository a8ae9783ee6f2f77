import { css, html } from 'lit';
import { property } from 'lit/decorators.js';
import type { Subscriber } from '../controllers/engine-controller.ts';
import { GAMES, modeOf } from '../engine/games.ts';
import './block-picture.ts';
import { EngineElement } from './engine-element.ts';
import { labelStyles } from './styles.ts';

/** A labelled box of waiting pieces. */
export abstract class PieceTray extends EngineElement {
  static override styles = [
    labelStyles,
    css`
      :host {
        display: grid;
        gap: 0.35em;
        justify-items: center;
      }
      .tray {
        box-sizing: border-box;
        width: 100%;
        padding: 8% 12%;
        border-radius: min(16px, 3vmin);
        background: var(--tray);
        box-shadow: 0 0 0 1px var(--edge);
      }
      block-picture {
        aspect-ratio: 4 / 3;
        margin-block: 4%;
      }
      .upright block-picture {
        aspect-ratio: 3 / 5;
        max-height: 17vh;
        margin: 10% auto;
        width: 100%;
      }
      .upright block-picture + block-picture {
        width: 74%;
        margin-top: 32%;
        max-height: 13vh;
      }
      /* A puzzle shows its whole queue. */
      .long {
        display: grid;
        grid-template-columns: repeat(var(--across), 1fr);
        gap: 0.5em 2px;
        padding: 0.4em 6%;
      }
      .long.upright block-picture {
        width: 100%;
        margin: 0;
        aspect-ratio: 2 / 3.6;
      }
      .spent block-picture {
        opacity: 0.35;
      }
    `,
  ];

  @property({ type: Boolean }) concealed = false;

  protected readonly subscriber: Subscriber = {
    event: ({ type }) => {
      if (['spawn', 'hold', 'ready', 'end'].includes(type)) this.requestUpdate();
    },
    jump: () => this.requestUpdate(),
  };

  protected renderTray(label: string, pieces: readonly (string | null)[], spent = false) {
    const setup = this.engine?.game?.setup;
    const game = this.player?.game;
    if (!setup || !game) return null;
    const { shape, lettersPerPiece } = GAMES[game];
    const upright = lettersPerPiece > 1;
    const across = Math.ceil(Math.sqrt(pieces.length / (upright ? 3 : 6)));
    return html`
      <span class="label" aria-hidden="true">${label}</span>
      <div
        class="tray ${upright ? 'upright' : ''} ${spent ? 'spent' : ''} ${across > 1 ? 'long' : ''}"
        style="--across: ${across}"
        role="img"
        aria-label="${label} ${this.concealed ? '' : pieces.join(' ')}"
      >
        ${pieces.map(
          (piece) => html`
            <block-picture
              .game=${game}
              .columns=${upright ? 1 : 4}
              .blocks=${piece && !this.concealed ? shape(piece, modeOf({ game, mode: setup.mode })) : []}
            ></block-picture>
          `,
        )}
      </div>
    `;
  }
}
