import { html, type TemplateResult } from 'lit';
import { icon } from './icons.ts';
import { pageTitle } from './page-title.ts';
import { common } from './words/common.ts';

/** The top of a page that uses `pageStyles`. */
export function pageHeader(title: string): TemplateResult {
  return html`
    <header class="page-header">
      <a class="button icon" href="#/" aria-label=${common().home}>${icon('back')}</a>
      <h1>${pageTitle(title)}</h1>
    </header>
  `;
}
