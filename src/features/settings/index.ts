import { html, type TemplateResult } from 'lit';
import type { GameName } from '../../engine/setup.ts';
import './settings-screen.ts';

export const settingsScreen = (): TemplateResult => html`<settings-screen></settings-screen>`;

/** The settings without their page, opened on the handling of `game`. */
export const settingsForm = (game: GameName): TemplateResult =>
  html`<settings-form .game=${game}></settings-form>`;
