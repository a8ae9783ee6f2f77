import { html, type TemplateResult } from 'lit';
import { GAME_NAMES, type GameName } from '../../engine/setup.ts';
import './lessons/puzzle-list.ts';
import './train-screen.ts';

export { drillScreen } from './drills/drill-screen.ts';
export { puzzleById } from './lessons/puzzles.ts';

export const puzzleListScreen = (): TemplateResult => html`<puzzles-screen></puzzles-screen>`;

export const trainScreen = (game: GameName | null): TemplateResult =>
  html`<train-screen .game=${game ?? GAME_NAMES[0]}></train-screen>`;
