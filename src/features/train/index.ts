import { html, type TemplateResult } from 'lit';
import './puzzle-list.ts';

export { puzzleScreen } from './puzzle-screen.ts';

export const puzzleListScreen = (): TemplateResult => html`<puzzles-screen></puzzles-screen>`;
