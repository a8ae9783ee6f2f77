import { customElement } from 'lit/decorators.js';
import { common } from '../i18n/common.ts';
import { PieceTray, type TrayContents } from './piece-tray.ts';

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
    return queue.length > 0 ? { label: common().next, pieces: queue } : null;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'next-piece': NextPiece;
  }
}
