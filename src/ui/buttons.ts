import { html, type TemplateResult } from 'lit';
import { t } from '../words/translate.ts';

export const button = (label: string, action: () => void): TemplateResult =>
  html`<button @click=${action}>${label}</button>`;

/** A gamepad's Start presses the one that has `data-start`. */
export const mainButton = (label: string, action: () => void): TemplateResult =>
  html`<button class="primary" data-start @click=${action}>${label}</button>`;

export const linkButton = (label: string, address: string): TemplateResult =>
  html`<a class="button" href=${address}>${label}</a>`;

export const homeLink = (): TemplateResult => linkButton(t('common.home'), '#/');
