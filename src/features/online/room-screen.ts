import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { makeRoomAddress } from '../../formats/online/room-link.ts';
import { GUEST } from '../../formats/online/terms.ts';
import { AppElement } from '../../ui/app-element.ts';
import { mainButton } from '../../ui/buttons.ts';
import { entryState, navigate, updateEntry } from '../../ui/history.ts';
import { describeProblem } from '../../words/problems.ts';
import { t } from '../../words/translate.ts';
import { matchScreen } from './match-controller.ts';
import './room-lobby.ts';
import { message, newRoomLink, outdated } from './room-message.ts';
import type { Seating } from './seating.ts';

/** A player's room: the match while there is one, and otherwise the lobby, or why there is none. */
@customElement('room-screen')
export class RoomScreen extends AppElement {
  @property({ attribute: false }) seating!: Seating;
  /** The number of the match whose result has been put away. */
  @state() private putAway = entryState().view;

  override connectedCallback(): void {
    super.connectedCallback();
    // Whoever comes back to a closed room by its link is told so. Back from the replay finds the result.
    const { view, match } = this.seating.room;
    if (view.isClosed && !entryState().result) this.putAway = match?.start.number;
  }

  protected override render() {
    const { seating } = this;
    const [{ view }, { match }] = [seating, seating.room];
    if (view.refusal === 'unsupported') return outdated(describeProblem({ code: 'otherProtocol' }));
    if (match && match.start.number !== this.putAway) {
      const toLobby = () => {
        this.putAway = match.start.number;
        updateEntry({ view: this.putAway });
      };
      return guard([match], () => keyed(match, matchScreen(seating, match, toLobby)));
    }
    if (view.isClosed || view.refusal === 'closed')
      return message(t('online.closed'), newRoomLink());
    if (view.refusal === 'full') {
      const watch = () => {
        navigate(makeRoomAddress('watch', seating.saved), 'replace');
        updateEntry({ relay: seating.saved.relay });
      };
      return message(t('online.full'), mainButton(t('online.watch'), watch));
    }
    if (view.seat === GUEST && !view.hasRival) {
      const { host } = new URL(seating.saved.relay);
      return message(t(`online.arriving.${seating.view.delay ?? 'connecting'}`, { host }));
    }
    return html`<room-lobby .seating=${seating}></room-lobby>`;
  }
}
