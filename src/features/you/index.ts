import { html, type TemplateResult } from 'lit';
import './you-screen.ts';

export const youScreen = (): TemplateResult => html`<you-screen></you-screen>`;
