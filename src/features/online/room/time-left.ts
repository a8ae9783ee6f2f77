import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { formatTime } from '../../../words/format.ts';
import { t } from '../../../words/translate.ts';
import type { Session } from './session.ts';

/** How long a tournament has left, or that it is over. Nothing if there is none. */
@customElement('time-left')
export class TimeLeft extends AppElement {
  @property({ attribute: false }) session!: Session;
  #timer = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.untilDisconnected(() => clearTimeout(this.#timer));
  }

  protected override render() {
    const { room, serverTime } = this.session.client;
    clearTimeout(this.#timer);
    if (!room?.tournament) return null;
    if (room.tournament.isOver) return t('online.tournamentOver');
    const ms = room.tournament.endsAt - serverTime;
    if (ms <= 0) return t('online.lastDuels');
    this.#timer = window.setTimeout(() => this.requestUpdate(), ms % 1000);
    return html`<span role="timer">${formatTime(Math.ceil(ms / 1000) * TICKS_PER_SECOND)}</span>`;
  }
}
