import { css } from 'lit';
import { property } from 'lit/decorators.js';
import type { GameName } from '../../engine/setup.ts';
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
      .line {
        display: flex;
        gap: 8px;
      }
      .line > :first-child {
        flex: 1;
        min-width: 0;
        justify-content: start;
        overflow-wrap: anywhere;
        text-align: start;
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

  protected get game(): GameName {
    return this.bench.study.game;
  }

  protected done(): void {
    this.dispatchEvent(new Event('done', { bubbles: true, composed: true }));
  }
}
