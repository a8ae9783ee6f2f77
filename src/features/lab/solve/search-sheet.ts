import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import type { Placement } from '../../../bots/bot.ts';
import { BotWorker } from '../../../widgets/bot-worker.ts';
import { t } from '../../../words/translate.ts';
import { SheetElement } from '../sheet-element.ts';

/** A part of the Solve sheet, which runs a search and plays out what it finds. */
export abstract class SearchSheet extends SheetElement {
  static override styles = [
    ...SheetElement.styles,
    css`
      progress {
        width: 100%;
      }
      [type='checkbox'] {
        width: 24px;
        height: 24px;
      }
      .row label {
        justify-content: start;
        min-height: 44px;
      }
    `,
  ];

  /** The page after which the search begins. The page on show may be part of a solution. */
  @state() protected start = 0;
  @state() protected progress = 0;
  protected readonly worker = new BotWorker(this);

  protected renderStart(beginHere: () => void) {
    return html`<div class="line" ?hidden=${this.start === this.bench.at}>
      <p class="dim">${t('solve.beginsEarlier')}</p>
      <button @click=${beginHere}>${t('solve.beginHere')}</button>
    </div>`;
  }

  /** Adds the moves as a branch after page `from`. */
  protected playOut(moves: Placement[], from: number): void {
    const detail = this.bench.play(moves, from, 0);
    this.done();
    this.dispatchEvent(new CustomEvent<number[]>('play', { detail, composed: true }));
  }
}
