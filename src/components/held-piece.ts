import { customElement } from 'lit/decorators.js';
import { t } from '../words/translate.ts';
import { PieceTray, type TrayContents } from './piece-tray.ts';

@customElement('held-piece')
export class HeldPiece extends PieceTray {
  protected get contents(): TrayContents | null {
    const hold = this.engine?.view(this.seat)?.hold;
    return hold ? { label: t('common.hold'), pieces: [hold.piece], spent: hold.spent } : null;
  }
}
