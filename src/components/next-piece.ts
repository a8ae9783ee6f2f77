import { customElement } from 'lit/decorators.js';
import { common } from '../i18n/common.ts';
import { PieceTray } from './piece-tray.ts';

@customElement('next-piece')
export class NextPiece extends PieceTray {
  /** The visible queue, such as `T I O` or `RG BB`. */
  get text(): string {
    return this.#queue.join(' ');
  }

  get #queue(): string[] {
    return this.engine?.view(this.seat)?.queue ?? [];
  }

  protected override render() {
    const queue = this.#queue;
    return queue.length > 0 ? this.renderTray(common().next, queue) : null;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'next-piece': NextPiece;
  }
}
