import { html, type TemplateResult } from 'lit';
import './embed-screen.ts';

export const embedScreen = (text: string): TemplateResult =>
  html`<embed-screen .text=${text}></embed-screen>`;
