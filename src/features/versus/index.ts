import { html, type TemplateResult } from 'lit';
import type { Rival } from '../../catalogue/variant.ts';
import type { PlayRoute } from '../../formats/links/route.ts';
import { savedGameScreen } from '../play/index.ts';
import { BotController } from './bot-controller.ts';
import './versus-screen.ts';

export { BotController };

export const versusScreen = (): TemplateResult => html`<versus-screen></versus-screen>`;

/** A saved game with a bot in the other seat. */
export const matchScreen = (route: PlayRoute, rival: Rival): TemplateResult =>
  savedGameScreen(route, (play, { menu }) => [new BotController(play, rival, menu)]);
