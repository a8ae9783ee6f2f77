import { html, type TemplateResult } from 'lit';
import type { ReplayRoute } from '../../formats/links/route.ts';
import './replay-screen.ts';

export const replayScreen = (route: ReplayRoute): TemplateResult =>
  html`<replay-screen .route=${route}></replay-screen>`;
