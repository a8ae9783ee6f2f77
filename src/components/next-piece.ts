import { customElement } from 'lit/decorators.js';
import { t } from '../words/translate.ts';
import { PieceTray, type TrayContents } from './piece-tray.ts';

/** More would make the tray taller than a small phone's well. */
const MOST_SHOWN = 16;

@customElement('next-piece')
export class NextPiece extends PieceTray {
  /** The visible queue, such as `T I O` or `RG BB`. */
  get text(): string {
    return this.#queue.join(' ');
  }

  get #queue(): string[] {
    return this.engine?.view(this.seat)?.queue ?? [];
  }

  protected get contents(): TrayContents | null {
    const queue = this.#queue;
    if (queue.length === 0) return null;
    const pieces = queue.slice(0, MOST_SHOWN);
    return { label: t('common.next'), pieces, more: queue.length - pieces.length };
  }
}
