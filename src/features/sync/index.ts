import { html, type TemplateResult } from 'lit';
import type { SyncRoute } from '../../formats/links/route.ts';
import { parsePairingLink } from '../../formats/sync/codes.ts';
import { orUnread } from '../../storage/errors.ts';
import { readMembership } from '../../sync/membership.ts';
import { namedServers } from '../../widgets/servers.ts';
import { describeProblem } from '../../words/problems.ts';
import { t } from '../../words/translate.ts';
import { askPermission, loadLive, message, screenOf, type Page } from '../online/index.ts';
import { loadSync } from './summary.ts';
import './without-server.ts';

async function enter({ text }: SyncRoute, page: Page): Promise<TemplateResult> {
  if (text) {
    const link = parsePairingLink(text);
    await askPermission(page, link, (host) => t('sync.otherServer', { host }), t('sync.title'));
    const { pairScreen, site } = await loadLive(page, link.server, loadSync);
    return pairScreen(link, site);
  }
  const membership = await orUnread(readMembership());
  // The service worker keeps the code for a device that syncs, so its page needs no connection.
  const kept = membership && (await loadSync().catch(() => undefined));
  const live = kept ?? (await loadLive(page, membership?.server ?? namedServers().at(0), loadSync));
  return live.ownScreen();
}

/** The Sync page, or the page of a pairing link. */
export const syncScreen = (route: SyncRoute): TemplateResult =>
  screenOf({
    enter: (page) => enter(route, page),
    without: (lack) => html`<without-server .lack=${lack}></without-server>`,
    explain: (problem) => message(describeProblem(problem), null, t('sync.title')),
  });
