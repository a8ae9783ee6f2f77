import { html, type TemplateResult } from 'lit';
import type { GameName } from '../../engine/setup.ts';
import type { ListedSave } from '../../storage/saves/saves.ts';
import '../../ui/modal-sheet.ts';
import { isIos } from '../../ui/platform.ts';
import { t } from '../../words/translate.ts';
import './mode-picker.ts';

export type Sheet = GameName | 'install' | 'paste';

/** What opens over the home screen. */
export function renderSheet(
  sheet: Sheet,
  saves: ListedSave[] | undefined,
  close: () => void,
): TemplateResult {
  if (sheet === 'paste') {
    return html`<modal-sheet heading=${t('home.pasteHeading')} @close=${close}
      ><paste-box></paste-box
    ></modal-sheet>`;
  }
  if (sheet !== 'install') {
    return html`
      <modal-sheet heading=${t(`games.${sheet}.name`)} @close=${close}>
        <mode-picker .game=${sheet} .saves=${saves}></mode-picker>
      </modal-sheet>
    `;
  }
  return html`
    <modal-sheet heading=${t('home.install')} @close=${close}>
      <p>${t(`install.steps.${isSecureContext ? (isIos() ? 'ios' : 'other') : 'insecure'}`)}</p>
      <p class="dim" ?hidden=${!isIos()}>${t('install.apart')}</p>
      <p class="dim">${t('common.mayBeCleared')} ${t('install.keeps')}</p>
    </modal-sheet>
  `;
}
