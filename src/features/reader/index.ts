import { html, type TemplateResult } from 'lit';
import type { Goal } from '../../engine/goal.ts';
import './board-reader.ts';

/** For the `extras` of a stage on which nothing falls by itself. `goal` is one that the game does not have. */
export const boardReader = (goal?: Goal): TemplateResult =>
  html`<board-reader .screen=${{ goal }}></board-reader>`;

/** The same as a part of the play screen. */
export const READER = { view: () => ({ extras: boardReader() }) };
