import { html, type TemplateResult } from 'lit';
import { orTimeout } from '../../storage/database.ts';
import { listSaves } from '../../storage/saves/list.ts';
import './home-screen.ts';

/** The saves are found first, so that Continue does not push the rest down later. */
export const homeScreen = async (): Promise<TemplateResult> =>
  html`<home-screen .saves=${await orTimeout(listSaves())}></home-screen>`;
