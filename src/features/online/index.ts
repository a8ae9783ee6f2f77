import { html, type TemplateResult } from 'lit';
import type { OnlineRoute, PlayersRoute } from '../../formats/links/route.ts';
import { namedServers } from '../../widgets/servers.ts';
import { describeProblem } from '../../words/problems.ts';
import { t } from '../../words/translate.ts';
import { enter } from './entering.ts';
import './online-screen.ts';
import type { WayIn } from './online-screen.ts';
import { message, newRoomLink, offlineLink, outdated, togetherLink } from './room-message.ts';
import { loadLive } from './steps.ts';

export { message } from './room-message.ts';
export { askPermission, loadLive, type Page } from './steps.ts';

/** The screen of any page that needs a server. */
export const screenOf = (way: WayIn): TemplateResult =>
  html`<online-screen .way=${way}></online-screen>`;

export const onlineScreen = (route: OnlineRoute): TemplateResult =>
  screenOf({
    enter: (page) => enter(route, page),
    without: (lack) => message(t(`online.${lack}`), togetherLink(lack === 'noServer')),
    explain(problem) {
      const text = describeProblem(problem);
      return problem.code === 'newerRoom' ? outdated(text) : message(text, newRoomLink());
    },
  });

const loadPlayers = () =>
  import('./live-players.ts').then(({ enterPlayers }) => ({ enterPlayers }));

/** The queue, a rated match, a ranked game, and the pages about the server's players. */
export function playersScreen(route: PlayersRoute): TemplateResult {
  const title = () => t(`strangers.titles.${route.page}`);
  return screenOf({
    async enter(page) {
      const { enterPlayers, site } = await loadLive(page, namedServers().at(0), loadPlayers);
      return enterPlayers(route, page, site);
    },
    without: (lack) => message(t(`strangers.${lack}`), offlineLink(route), title()),
    explain: (problem) => message(describeProblem(problem), null, title()),
  });
}
