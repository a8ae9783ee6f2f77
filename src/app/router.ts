import { html, type TemplateResult } from 'lit';
import { modeOf } from '../engine/logic.ts';
import type { Problem } from '../formats/problem.ts';
import type { Route } from '../formats/links/route.ts';
import { orTimeout } from '../storage/database.ts';
import { listSaves } from '../storage/saves/saves.ts';
import '../features/home/home-screen.ts';
import '../features/play/play-screen.ts';

const isPlainGame = (route: Route) =>
  route.page === 'play' && !route.rival && !modeOf(route).relaxed;

/** The screen of a route. Those that a first game does not need are loaded only now. */
export async function screenFor(route: Route, problem?: Problem): Promise<TemplateResult> {
  if (route.page !== 'home' && !isPlainGame(route)) await import('./lazy-screens.ts');
  switch (route.page) {
    case 'home':
      return html`<home-screen .saves=${await orTimeout(listSaves())}></home-screen>`;
    case 'play':
      if (isPlainGame(route)) return html`<play-screen .route=${route}></play-screen>`;
      return route.rival
        ? html`<match-screen .route=${route}></match-screen>`
        : html`<practice-screen .route=${route}></practice-screen>`;
    case 'versus':
      return html`<versus-screen></versus-screen>`;
    case 'lab':
    case 'open':
      return html`<lab-screen .route=${route} .problem=${problem}></lab-screen>`;
    case 'puzzles':
      return html`<puzzles-screen></puzzles-screen>`;
    case 'puzzle':
      return html`<puzzle-screen .route=${route}></puzzle-screen>`;
    case 'replay':
    case 'review':
      return html`<replay-screen .route=${route}></replay-screen>`;
    case 'settings':
      return html`<settings-screen></settings-screen>`;
    case 'records':
      return html`<records-screen></records-screen>`;
    case 'help':
      return html`<help-screen .game=${route.game}></help-screen>`;
  }
}
