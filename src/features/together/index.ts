import { html, type TemplateResult } from 'lit';
import type { PlayRoute } from '../../formats/links/route.ts';
import { savedGameScreen } from '../play/index.ts';
import { inputsOfBoth } from './seat-inputs.ts';
import { TogetherController } from './together-controller.ts';
import './together-screen.ts';

export const togetherScreen = (): TemplateResult => html`<together-screen></together-screen>`;

/** A saved match with a person in each seat. */
export const togetherMatchScreen = (route: PlayRoute): TemplateResult =>
  savedGameScreen(route, (play, saved) => [new TogetherController(play, saved)], inputsOfBoth);
