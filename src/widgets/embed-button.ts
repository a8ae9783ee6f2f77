import { html, type TemplateResult } from 'lit';
import '../ui/share-button.ts';
import { t } from '../words/translate.ts';

/** The HTML that shows a link, or board text, in a frame on another page. */
function embedCode(text: string): string {
  // Our own links need only their hash, and what is left of them after encoding is safe in an attribute.
  const link = text.replace(new URL('#', location.href).href, '#');
  const source = new URL(
    `${location.pathname}#/embed?link=${encodeURIComponent(link)}`,
    location.href,
  );
  return `<iframe src="${source.href}" title="Ochimono" width="360" height="560" style="border: 0; max-width: 100%" loading="lazy"></iframe>`;
}

export const embedButton = (text: string): TemplateResult =>
  html`<share-button
    onlyCopies
    .label=${t('share.embed')}
    .content=${{ text: embedCode(text) }}
  ></share-button>`;
