import { html, type TemplateResult } from 'lit';
import type { LabRoute, OpenRoute } from '../../formats/links/route.ts';
import type { Problem } from '../../formats/problem.ts';
import './lab-screen.ts';

/** `problem` is why the board in the address could not be read. */
export const labScreen = (route: LabRoute | OpenRoute, problem?: Problem): TemplateResult =>
  html`<lab-screen .route=${route} .problem=${problem}></lab-screen>`;
