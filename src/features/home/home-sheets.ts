import { html, type TemplateResult } from 'lit';
import type { GameName } from '../../engine/setup.ts';
import '../../ui/modal-sheet.ts';
import { common } from '../../ui/words/common.ts';
import { installWords } from './install-words.ts';
import { isIos } from './install.ts';
import './mode-picker.ts';
import { homeWords } from './words.ts';

export type Sheet = GameName | 'install' | 'paste';

/** What opens over the home screen. */
export function renderSheet(
  sheet: Sheet,
  savedSlots: string[] | undefined,
  close: () => void,
): TemplateResult {
  const { install, pasteHeading } = homeWords();
  if (sheet === 'paste') {
    return html`<modal-sheet heading=${pasteHeading} @close=${close}
      ><paste-box></paste-box
    ></modal-sheet>`;
  }
  if (sheet !== 'install') {
    return html`
      <modal-sheet heading=${common().games[sheet].name} @close=${close}>
        <mode-picker .game=${sheet} .savedSlots=${savedSlots}></mode-picker>
      </modal-sheet>
    `;
  }
  const t = installWords();
  return html`
    <modal-sheet heading=${install} @close=${close}>
      <p>${t.steps[isSecureContext ? (isIos() ? 'ios' : 'other') : 'insecure']}</p>
      <p class="dim" ?hidden=${!isIos()}>${t.apart}</p>
      <p class="dim">${t.keeps}</p>
    </modal-sheet>
  `;
}
