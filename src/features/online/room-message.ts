import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { PlayersRoute } from '../../formats/links/route.ts';
import { RACE_NAMES, RACES } from '../../formats/online/terms.ts';
import { AppElement } from '../../ui/app-element.ts';
import { homeLink, linkButton, mainButton } from '../../ui/buttons.ts';
import { navigate } from '../../ui/history.ts';
import { askForUpdate } from '../../ui/load.ts';
import { pageHeader } from '../../ui/page-header.ts';
import { baseStyles, pageStyles } from '../../ui/styles.ts';
import { t } from '../../words/translate.ts';

/** A page that says what stands in the way, or what is awaited, with the ways on. */
@customElement('room-message')
export class RoomMessage extends AppElement {
  static override styles = [
    baseStyles,
    pageStyles,
    css`
      :host {
        --page-width: 480px;
      }
      .card {
        margin-top: min(10dvh, 80px);
        gap: 12px;
        overflow-wrap: anywhere;
      }
      [role] {
        margin-bottom: 4px;
        font-size: 1.1rem;
      }
    `,
  ];

  @property() heading?: string;
  @property() text = '';
  @property({ attribute: false }) ways?: unknown;

  protected override render() {
    return html`
      ${pageHeader(this.heading ?? t('online.title'))}
      <section class="card stack">
        <p role="alert">${this.text}</p>
        ${this.ways} ${homeLink()}
      </section>
    `;
  }
}

export const message = (text: string, ways?: unknown, heading?: string): TemplateResult =>
  html`<room-message .heading=${heading} .text=${text} .ways=${ways}></room-message>`;

/** It takes this page's place in the history, since there is nothing here to come back to. */
export const newRoomLink = (): TemplateResult =>
  mainButton(t('online.newRoom'), () => navigate('#/friend', 'replace'));

export const togetherLink = (isMain = false): TemplateResult =>
  html`<a class="button ${isMain ? 'primary' : ''}" href="#/together">${t('online.together')}</a>`;

/** What there is to play without the server. A ranked game that was under way goes on there. */
export function offlineLink({ page, parts }: PlayersRoute): TemplateResult | null {
  // Whoever went to a bot now would lose the match that is waiting for them.
  if (page === 'match') return null;
  const race = RACE_NAMES.find((name) => page === 'ranked' && name === parts[0]);
  return race
    ? linkButton(t('ranked.playUnranked'), `#/play/${RACES[race]}/${race}`)
    : linkButton(t('strangers.botInstead'), '#/versus');
}

export const outdated = (text: string, heading?: string): TemplateResult =>
  message(
    text,
    html`${mainButton(t('online.update'), askForUpdate)}
      <p class="dim">${t('online.updateAbout')}</p>`,
    heading,
  );
