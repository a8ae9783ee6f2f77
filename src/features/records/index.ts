import { html, type TemplateResult } from 'lit';
import './records-screen.ts';

export const recordsScreen = (): TemplateResult => html`<records-screen></records-screen>`;
