import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MAX_PLAYER_NAME_LENGTH, PERSON } from '../../../catalogue/variant.ts';
import { face } from '../../../components/faces.ts';
import type { Member } from '../../../formats/online/news.ts';
import { gameOfAll } from '../../../formats/online/terms.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { button } from '../../../ui/buttons.ts';
import { gameButtons } from '../../../ui/choices.ts';
import { fieldStyles, inputOf, switchField } from '../../../ui/fields.ts';
import { navigate } from '../../../ui/history.ts';
import { pageHeader } from '../../../ui/page-header.ts';
import { baseStyles, pageStyles } from '../../../ui/styles.ts';
import { railStyles, tabBar, tabletStyles } from '../../../ui/tab-bar.ts';
import { t } from '../../../words/translate.ts';
import { MenuSheets } from '../../play/index.ts';
import { addBotButton, finishButton, memberButton } from './host-tools.ts';
import { lobbyStyles } from './lobby-styles.ts';
import { headingOfList, memberList, memberListStyles } from './member-list.ts';
import { roomStatus, sayButton, showLinks, startButtons } from './room-actions.ts';
import './room-links.ts';
import type { Go, Session } from './session.ts';
import { handicapField, termsForm } from './terms-form.ts';
import './time-left.ts';
import { describeChampion, tournamentStanding } from './tournament-news.ts';

/** A room between matches: the ways in, who is there, the settings, and Ready. */
@customElement('room-lobby')
export class RoomLobby extends AppElement {
  static override styles = [
    baseStyles,
    pageStyles,
    tabletStyles,
    fieldStyles,
    memberListStyles,
    lobbyStyles,
    railStyles,
  ];

  @property({ attribute: false }) session!: Session;
  @property({ attribute: false }) go!: Go;
  readonly #sheets = new MenuSheets();
  /** The field is given it only once, since the server's echo of it would move the caret. */
  #name?: string;

  override connectedCallback(): void {
    super.connectedCallback();
    scrollTo(0, 0);
  }

  protected override render() {
    const { session } = this;
    const { me, members, room } = session.client;
    if (!me || !room) return null;
    const isAlone = members.every(({ id, level }) => id === me.id || level !== PERSON);
    const { host } = new URL(session.server);
    // The host's links come first until somebody has used them. A guest's are one tap further.
    const waysIn = html`<div class="stack ways-in">
      <room-links .session=${session}></room-links>
      <div class="row">
        ${button(t('online.projector'), () => this.#project())}
        ${isAlone ? button(t('online.haveCode'), () => this.#leaveForCode()) : null}
      </div>
    </div>`;
    return html`
      ${tabBar('play')} ${pageHeader(isAlone ? t('online.title') : t('online.room'))}
      <div class="stack ${session.isHost ? 'columns' : ''}">
        ${session.isHost && isAlone ? waysIn : null}
        <div class="stack">
          ${session.isCutOff ? html`<p class="alert" role="alert">${t('online.cutOff', { host })}</p>` : null}
          ${room.shown?.isOver === false ? button(t('online.watchNow'), () => this.go('watch')) : null}
          ${this.#renderOwn(me)}
          <section class="card stack">
            ${termsForm(session)} ${this.#renderListing()} ${finishButton(session, this.#sheets)}
          </section>
          ${this.#renderMembers()}
          <button
            class="quiet"
            @click=${() =>
              this.#sheets.open(
                () => t('online.more'),
                () => this.#renderMore(),
              )}
          >
            ${t('online.more')}
          </button>
        </div>
        ${session.isHost && !isAlone ? waysIn : null}
      </div>
      <footer class="stack">
        ${roomStatus(session)}
        <div class="row">
          ${startButtons(session)} ${isAlone ? null : sayButton(session, this.#sheets)}
        </div>
      </footer>
      ${this.#sheets.render()}
    `;
  }

  #renderOwn({ id, name, game, handicap, isSeated }: Member) {
    const { session } = this;
    const { room } = session.client;
    const choices = html`
      <div class="row">${gameButtons(game, (chosen) => session.choose({ game: chosen }))}</div>
      ${handicapField(session, handicap)}
    `;
    return html`
      <section class="card stack own" aria-label=${t('players.you')}>
        <header>
          ${face(id - 1)}
          <input
            aria-label=${t('online.yourName')}
            placeholder=${t('online.yourName')}
            autocomplete="nickname"
            enterkeyhint="done"
            maxlength=${MAX_PLAYER_NAME_LENGTH}
            .value=${(this.#name ??= name)}
            @input=${(event: Event) => session.choose({ name: inputOf(event).value })}
          />
        </header>
        ${isSeated && room && !gameOfAll(room.terms) ? choices : null}
      </section>
    `;
  }

  #renderListing() {
    const { client, isHost } = this.session;
    const { isListed = false, isLocked } = client.room ?? {};
    const about = isListed && isLocked ? t('online.listLocked') : t('online.listAbout');
    const list = (isOn: boolean) => client.send({ type: 'list', isListed: isOn });
    return isHost
      ? switchField({ id: 'list', name: t('online.list'), about }, isListed, list)
      : null;
  }

  #renderMembers() {
    const { session } = this;
    const { isHost, client } = session;
    const end = isHost
      ? (member: Member) => memberButton(session, this.#sheets, member)
      : undefined;
    const hasEvening = client.room?.tournament && client.members.some(({ points }) => points > 0);
    const showEvening = () =>
      this.#sheets.open(
        () => t('online.standings'),
        () => memberList(session, { table: 'evening' }),
      );
    return html`
      <section class="card stack">
        <h2 class="heading">
          ${headingOfList(session)} <time-left .session=${session}></time-left>
        </h2>
        ${describeChampion(session) && tournamentStanding(session)} ${memberList(session, { end })}
        <div class="row">
          ${isHost ? addBotButton(session, this.#sheets) : button(t('online.invite'), () => showLinks(session, this.#sheets))}
          ${hasEvening ? button(t('online.standings'), showEvening) : null}
        </div>
      </section>
    `;
  }

  #renderMore() {
    const { client, isHost } = this.session;
    const seat = { id: 'seat', name: t('online.hasSeat'), about: t('online.hasSeatAbout') };
    const lock = { id: 'lock', name: t('online.lock'), about: t('online.lockAbout') };
    return html`
      ${switchField(seat, client.me?.isSeated ?? false, (isSeated) => client.send({ type: 'sit', isSeated }))}
      ${isHost ? switchField(lock, client.room?.isLocked ?? false, (isLocked) => client.send({ type: 'lock', isLocked })) : null}
      ${button(t('online.leaveRoom'), () => this.session.leave())}
    `;
  }

  #project(): void {
    this.session.client.send({ type: 'sit', isSeated: false });
    this.go('watch');
  }

  /** The room was opened only on the way to another, so home should not offer it. */
  #leaveForCode(): void {
    this.session.leave();
    navigate('#/join', 'replace');
  }
}
