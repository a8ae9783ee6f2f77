import { html, type TemplateResult } from 'lit';
import './board-reader.ts';
import type { Surroundings } from './board-reader.ts';

/** For the `extras` of a stage on which nothing falls by itself. */
export const boardReader = (screen: Surroundings = {}): TemplateResult =>
  html`<board-reader .screen=${screen}></board-reader>`;

/** The same as a part of the play screen. */
export const READER = { view: () => ({ extras: boardReader() }) };
