import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Refusal } from '../../../formats/online/news.ts';
import { makeRoomAddress } from '../../../formats/online/room-link.ts';
import type { MatchClient } from '../../../online/match-client.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { button, homeLink, mainButton } from '../../../ui/buttons.ts';
import { entryState, navigate, updateEntry } from '../../../ui/history.ts';
import { isPlaced } from '../../../words/players.ts';
import { t } from '../../../words/translate.ts';
import type { MenuSheets } from '../../play/index.ts';
import { message, newRoomLink, outdated, togetherLink } from '../room-message.ts';
import { matchScreen } from './match-controller.ts';
import { isPair, roomStatus, sayButton, startButtons } from './room-actions.ts';
import './room-lobby.ts';
import './room-notices.ts';
import type { Session } from './session.ts';
import { describeTerms } from './terms-form.ts';
import { tournamentStanding } from './tournament-news.ts';
import './watch-screen.ts';

/** Where the player has gone, and while which match was the latest. The next match overrules it. */
interface Choice {
  view: 'lobby' | 'watch';
  during: number;
}

/** A room: the player's own match while there is one, and otherwise the lobby, or what there is to watch. */
@customElement('room-screen')
export class RoomScreen extends AppElement {
  @property({ attribute: false }) session!: Session;
  @state() private choice?: Choice;
  #watchedDuring?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    const { view } = entryState();
    if (typeof view === 'number') this.session.client.putAway = view;
  }

  protected override render() {
    const { session } = this;
    const { refusal, room } = session.client;
    if (refusal) return this.#renderRefusal(refusal);
    const { host } = new URL(session.server);
    if (room) return html`${this.#renderRoom()}<room-notices .session=${session}></room-notices>`;
    return session.isCutOff ? message(t('online.cutOff', { host }), togetherLink()) : null;
  }

  readonly #go = (view: Choice['view']) => {
    const { client } = this.session;
    if (client.match?.state?.result && client.match.seat !== null) {
      client.putResultAway();
      updateEntry({ view: client.putAway });
    }
    this.choice = { view, during: this.#during };
  };

  /** A tournament's duels come and go, and none of them overrules a choice. */
  get #during(): number {
    const { room } = this.session.client;
    return room?.tournament?.endsAt ?? room?.shown?.number ?? 0;
  }

  /** For someone who has no match of their own on show. */
  get #view(): Choice['view'] {
    const { choice, session } = this;
    const { me, room } = session.client;
    if (!me) return 'watch';
    if (choice?.during === this.#during) return choice.view;
    // Whoever is late watches, and stays for the result. One who has yet to join a tournament does that first.
    const isOn = room?.tournament
      ? !room.tournament.isOver && me.isReady
      : room?.shown?.isOver === false;
    if (isOn) this.#watchedDuring = this.#during;
    const isProjector = session.isHost && !me.isSeated && choice?.view !== 'lobby';
    return isProjector || this.#watchedDuring === this.#during ? 'watch' : 'lobby';
  }

  #renderRoom() {
    const { session } = this;
    const { match, putAway } = session.client;
    if (match && match.seat !== null && match.head.number !== putAway) {
      const { seat } = match;
      const waysOn = (sheets: MenuSheets) => this.#renderWaysOn(match, sheets);
      return guard([match], () => keyed(match, matchScreen(session, match, seat, { waysOn })));
    }
    return this.#view === 'watch'
      ? keyed(match, html`<watch-screen .session=${session} .go=${this.#go}></watch-screen>`)
      : html`<room-lobby .session=${session} .go=${this.#go}></room-lobby>`;
  }

  #renderWaysOn({ head }: MatchClient, sheets: MenuSheets) {
    const { session } = this;
    const { room, members } = session.client;
    const isInTournament = room?.tournament?.isOver === false;
    const isRematch = !isPlaced(head.variant) && !room?.tournament && isPair(session);
    // Ready agrees to the terms, so they are shown once they are no longer those just played.
    const terms = html`<p><b>${describeTerms(session)}</b></p>`;
    return html`
      ${tournamentStanding(session)} ${room?.revision === head.revision ? null : terms}
      ${roomStatus(session)}
      <div class="row">
        ${startButtons(session, isRematch ? t('common.rematch') : undefined)}
        ${members.length > 1 ? sayButton(session, sheets) : null}
      </div>
      <div class="row">
        ${button(t('online.toRoom'), () => this.#go('lobby'))}
        ${isInTournament ? button(t('online.watch'), () => this.#go('watch')) : null} ${homeLink()}
      </div>
    `;
  }

  #renderRefusal(refusal: Refusal) {
    const { session } = this;
    const text = t(`online.refusals.${refusal}`);
    const again = (takesOver: boolean) => () => session.tryAgain(takesOver);
    const watch = () => {
      navigate(makeRoomAddress('watch', session.watchLink), 'replace');
      updateEntry({ server: session.server });
    };
    switch (refusal) {
      case 'behind':
        return outdated(text);
      case 'elsewhere':
        return message(text, mainButton(t('menu.takeOver'), again(true)));
      case 'locked':
      case 'full':
        return message(text, [
          mainButton(t('online.watch'), watch),
          button(t('online.tryAgain'), again(false)),
        ]);
      case 'left':
        return message(text, [newRoomLink(), button(t('online.backIn'), again(false))]);
      case 'noRoom':
      case 'removed':
        return message(text, newRoomLink());
      default:
        return message(text, mainButton(t('online.tryAgain'), again(false)));
    }
  }
}
