import { html, type TemplateResult } from 'lit';
import { orTimeout } from '../../storage/database.ts';
import { hasPlayed } from '../../storage/has-played.ts';
import { roomToRejoin } from '../../storage/rooms/list.ts';
import { listSaves } from '../../storage/saves/list.ts';
import './home-screen.ts';

/** What can be gone back to is found first, so that it does not push the rest down later. */
export async function homeScreen(): Promise<TemplateResult> {
  const [saves, room, isKnown] = await Promise.all([
    orTimeout(listSaves()),
    orTimeout(roomToRejoin()),
    orTimeout(hasPlayed()),
  ]);
  return html`<home-screen
    .saves=${saves}
    .room=${room}
    .hasPlayed=${isKnown ?? false}
  ></home-screen>`;
}
