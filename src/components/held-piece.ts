import { customElement } from 'lit/decorators.js';
import { common } from '../i18n/common.ts';
import { PieceTray } from './piece-tray.ts';

@customElement('held-piece')
export class HeldPiece extends PieceTray {
  protected override render() {
    const hold = this.engine?.view(this.seat)?.hold;
    return hold ? this.renderTray(common().hold, [hold.piece], hold.spent) : null;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'held-piece': HeldPiece;
  }
}
