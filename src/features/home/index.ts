import { html, type TemplateResult } from 'lit';
import { readHoldings } from '../../storage/holdings.ts';
import { roomToRejoin } from '../../storage/rooms.ts';
import { listSaves } from '../../storage/saves/saves.ts';
import { orTimeout } from '../../storage/store/database.ts';
import './home-screen.ts';

/** What can be gone back to is found first, so that it does not push the rest down later. */
export async function homeScreen(): Promise<TemplateResult> {
  const [saves, room, holdings] = await Promise.all([
    orTimeout(listSaves()),
    orTimeout(roomToRejoin()),
    orTimeout(readHoldings()),
  ]);
  return html`<home-screen
    .saves=${saves}
    .room=${room}
    .hasPlayed=${holdings?.hasPlayed ?? false}
  ></home-screen>`;
}
