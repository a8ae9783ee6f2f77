import { html, type TemplateResult } from 'lit';
import type { GameName } from '../../engine/setup.ts';
import './help-screen.ts';

export const helpScreen = (game: GameName, mode?: string): TemplateResult =>
  html`<help-screen .game=${game} .mode=${mode}></help-screen>`;
