// All that a device needs only once it syncs. The service worker knows this file by its name.
import { html, type TemplateResult } from 'lit';
import type { RoomLink } from '../../formats/online/room-link.ts';
import type { Site } from '../../widgets/servers.ts';
import './pair-screen.ts';
import './sync-notice.ts';
import './sync-screen.ts';

export { sync } from './own-sync.ts';

export const ownScreen = (): TemplateResult => html`<sync-screen></sync-screen>`;

export const pairScreen = (link: RoomLink, site: Site): TemplateResult =>
  html`<pair-screen .link=${link} .site=${site}></pair-screen>`;
