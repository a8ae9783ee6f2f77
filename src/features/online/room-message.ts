import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../ui/app-element.ts';
import { homeLink, mainButton } from '../../ui/buttons.ts';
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

  @property() text = '';
  @property({ attribute: false }) ways?: unknown;

  protected override render() {
    return html`
      ${pageHeader(t('online.title'))}
      <section class="card stack">
        <p role="alert">${this.text}</p>
        ${this.ways} ${homeLink()}
      </section>
    `;
  }
}

export const message = (text: string, ways?: unknown): TemplateResult =>
  html`<room-message .text=${text} .ways=${ways}></room-message>`;

/** It takes this page's place in the history, since there is nothing here to come back to. */
export const newRoomLink = (): TemplateResult =>
  mainButton(t('online.newRoom'), () => navigate('#/friend', 'replace'));

export const togetherLink = (isMain = false): TemplateResult =>
  html`<a class="button ${isMain ? 'primary' : ''}" href="#/together">${t('online.together')}</a>`;

export const outdated = (text: string): TemplateResult =>
  message(
    text,
    html`${mainButton(t('online.update'), askForUpdate)}
      <p class="dim">${t('online.updateAbout')}</p>`,
  );
