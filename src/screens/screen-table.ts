import { html, type TemplateResult } from 'lit';
import { modeOf } from '../engine/games.ts';
import type { Problem } from '../formats/problem.ts';
import type { PlayRoute, Route } from '../formats/route.ts';
import './home/home-screen.ts';
import './play/play-screen.ts';

async function playScreenFor(route: PlayRoute): Promise<TemplateResult> {
  if (route.rival) {
    await import('./versus/match-screen.ts');
    return html`<match-screen .route=${route}></match-screen>`;
  }
  if (modeOf(route).relaxed) {
    await import('./play/practice-screen.ts');
    return html`<practice-screen .route=${route}></practice-screen>`;
  }
  return html`<play-screen .route=${route}></play-screen>`;
}

/** The screen of a route. Those that a first game does not need are loaded only now. */
export async function screenFor(route: Route, problem?: Problem): Promise<TemplateResult> {
  switch (route.page) {
    case 'home':
      return html`<home-screen></home-screen>`;
    case 'play':
      return playScreenFor(route);
    case 'versus':
      await import('./versus/versus-screen.ts');
      return html`<versus-screen></versus-screen>`;
    case 'lab':
    case 'open':
      await import('./lab/lab-screen.ts');
      return html`<lab-screen .route=${route} .problem=${problem}></lab-screen>`;
    case 'puzzles':
      await import('./puzzles/puzzles-screen.ts');
      return html`<puzzles-screen></puzzles-screen>`;
    case 'puzzle':
      await import('./puzzles/puzzle-screen.ts');
      return html`<puzzle-screen .route=${route}></puzzle-screen>`;
    case 'replay':
    case 'review':
      await import('./replay/replay-screen.ts');
      return html`<replay-screen .route=${route}></replay-screen>`;
    case 'settings':
      await import('./settings/settings-screen.ts');
      return html`<settings-screen></settings-screen>`;
    case 'records':
      await import('./records/records-screen.ts');
      return html`<records-screen></records-screen>`;
    case 'help':
      await import('./help/help-screen.ts');
      return html`<help-screen .game=${route.game}></help-screen>`;
  }
}
