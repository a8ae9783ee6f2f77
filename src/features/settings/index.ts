import { html, type TemplateResult } from 'lit';
import type { GameName } from '../../engine/setup.ts';
import './seat-settings.ts';
import './settings-screen.ts';

export const settingsScreen = (): TemplateResult => html`<settings-screen></settings-screen>`;

/** The settings without their page, opened on the handling of `game`. */
export const settingsForm = (game: GameName): TemplateResult =>
  html`<settings-form .game=${game}></settings-form>`;

/** The controls of two people on one device, opened on one seat and game. */
export const seatSettings = (seat: number, game: GameName): TemplateResult =>
  html`<seat-settings .seat=${seat} .game=${game}></seat-settings>`;

export const backupSection = (): TemplateResult => html`<backup-section></backup-section>`;

export { exportBackup } from './backup/export.ts';
