import { html, type TemplateResult } from 'lit';
import type { CustomRoute } from '../../formats/links/route.ts';
import './custom-screen.ts';

export const customScreen = (route: CustomRoute): TemplateResult =>
  html`<custom-screen .route=${route}></custom-screen>`;
