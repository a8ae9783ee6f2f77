import { css } from 'lit';
import { property } from 'lit/decorators.js';
import type { Board, GameName } from '../../engine/setup.ts';
import { AppElement } from '../../ui/app-element.ts';
import { baseStyles } from '../../ui/styles.ts';
import type { Workbench } from './workbench.ts';

/** The contents of one of the lab's sheets. It fires `done` when the sheet can close. */
export abstract class SheetElement extends AppElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 10px;
      }
      h3 {
        margin-top: 6px;
        color: var(--dim);
        font-size: 0.9rem;
      }
      label {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 8px;
      }
    `,
  ];

  @property({ attribute: false }) bench!: Workbench;
  /** The board as it is on show: with its page's piece locked, and as far as it has been run. */
  @property({ attribute: false }) board!: Board;

  protected get game(): GameName {
    return this.bench.study.game;
  }

  protected done(): void {
    this.dispatchEvent(new Event('done', { bubbles: true }));
  }
}
