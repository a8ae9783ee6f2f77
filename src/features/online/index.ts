import { html, type TemplateResult } from 'lit';
import type { OnlineRoute } from '../../formats/links/route.ts';
import './online-screen.ts';

export const onlineScreen = (route: OnlineRoute): TemplateResult =>
  html`<online-screen .route=${route}></online-screen>`;
