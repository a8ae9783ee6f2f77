import { html, type TemplateResult } from 'lit';
import type { GameName } from '../../engine/setup.ts';
import type { ListedSave } from '../../storage/saves/saves.ts';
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
  saves: ListedSave[] | undefined,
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
        <mode-picker .game=${sheet} .saves=${saves}></mode-picker>
      </modal-sheet>
    `;
  }
  const t = installWords();
  return html`
    <modal-sheet heading=${install} @close=${close}>
      <p>${t.steps[isSecureContext ? (isIos() ? 'ios' : 'other') : 'insecure']}</p>
      <p class="dim" ?hidden=${!isIos()}>${t.apart}</p>
      <p class="dim">${common().mayBeCleared} ${t.keeps}</p>
    </modal-sheet>
  `;
}
