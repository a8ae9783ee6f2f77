import { html, type TemplateResult } from 'lit';
import { dailyGame, dayOf } from '../../catalogue/daily.ts';
import type { GameName } from '../../engine/setup.ts';
import { makePlayAddress } from '../../formats/links/address.ts';
import { updateEntry } from '../../ui/history.ts';
import { savedGameScreen } from '../play/index.ts';
import './daily-screen.ts';

/** Today's set, or one game's part of it. That gets its own address, which is the same after midnight. */
export function dailyScreen(game: GameName | null): TemplateResult {
  if (!game) return html`<daily-screen></daily-screen>`;
  const route = dailyGame(game, dayOf());
  updateEntry({}, makePlayAddress(route));
  return savedGameScreen({ page: 'play', ...route });
}
