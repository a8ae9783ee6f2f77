import { html, isServer, type TemplateResult } from 'lit';
import { t } from '../words/translate.ts';
import { goBackInstead } from './history.ts';
import { icon } from './icons.ts';

// Esc follows the link that has `data-leave`.

export const leaveLink = (address: string, name: string): TemplateResult =>
  html`<a class="button icon" href=${address} aria-label=${name} data-leave>${icon('back')}</a>`;

/** For a screen that is reached from several others. */
export const backLink = (otherwise = '#/'): TemplateResult =>
  html`<a
    class="button icon"
    href=${otherwise}
    aria-label=${t('common.back')}
    data-leave
    @click=${goBackInstead}
    >${icon('back')}</a
  >`;

/** The top of a page that uses `pageStyles`. */
export const pageHeader = (
  title: string,
  link: TemplateResult = leaveLink('#/', t('common.home')),
): TemplateResult => html`
  <header class="page-header">
    ${link}
    <h1>${pageTitle(title)}</h1>
  </header>
`;

/** Gives the tab the words of a screen's heading, and returns them. */
export function pageTitle(heading = ''): string {
  const title = heading ? `${heading} – Ochimono` : 'Ochimono';
  if (!isServer && document.title !== title) document.title = title;
  return heading || title;
}
