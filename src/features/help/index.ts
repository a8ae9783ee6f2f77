import { html, type TemplateResult } from 'lit';
import type { GameName } from '../../engine/setup.ts';
import './help-screen.ts';

export const helpScreen = (game: GameName): TemplateResult =>
  html`<help-screen .game=${game}></help-screen>`;
