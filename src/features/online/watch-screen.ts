import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';

import type { RoomLink } from '../../formats/online/room-link.ts';
import type { Relay } from '../../online/relay.ts';
import { Spectator } from '../../online/spectator.ts';
import { AppElement } from '../../ui/app-element.ts';
import { newSeed } from '../../ui/new-seed.ts';
import { describeProblem } from '../../ui/words/problems.ts';
import { ConnectionWatch } from './connection-watch.ts';
import { message, newRoomLink, outdated } from './room-message.ts';
import './watched-wells.ts';
import { onlineWords } from './words.ts';

const UPDATE_MS = 100;

/** A room as those who watch have it: its latest match, or what is awaited. */
@customElement('watch-screen')
export class WatchScreen extends AppElement {
  @property({ attribute: false }) link!: RoomLink;
  @property({ attribute: false }) relay!: Relay;

  @state() private seat = 0;

  /** Stands for all that is shown, so that nothing is rendered again without cause. */
  #shown = '';
  #spectator!: Spectator;
  #connectionWatch!: ConnectionWatch;

  override connectedCallback(): void {
    super.connectedCallback();
    const spectator = new Spectator(this.link.watchKey, newSeed(), this.relay, () =>
      performance.now(),
    );
    const connectionWatch = new ConnectionWatch(this.relay);
    [this.#spectator, this.#connectionWatch] = [spectator, connectionWatch];
    const timer = setInterval(() => {
      spectator.update();
      connectionWatch.note(spectator.isHearing);
      const { notice, isUnsupported, match } = spectator;
      const shown = JSON.stringify([
        { ...notice, stamp: 0 },
        isUnsupported,
        match?.isFarBehind,
        connectionWatch.delay,
      ]);
      if (shown !== this.#shown) this.requestUpdate();
      this.#shown = shown;
    }, UPDATE_MS);
    this.untilDisconnected(() => clearInterval(timer));
  }

  protected override render() {
    const t = onlineWords();
    const { notice, match, isUnsupported } = this.#spectator;
    const { delay } = this.#connectionWatch;
    if (isUnsupported) return outdated(describeProblem({ code: 'otherProtocol' }));
    if (notice && match) {
      return keyed(
        match,
        html`<watched-wells
          .match=${match}
          .notice=${notice}
          .delay=${delay}
          .seat=${this.seat}
          .choose=${(seat: number) => (this.seat = seat)}
          ?isCatchingUp=${match.isFarBehind}
        ></watched-wells>`,
      );
    }
    if (notice?.isClosed) return message(t.closed, newRoomLink());
    if (notice && !delay) return message(t.noMatchYet);
    return message(t.arriving[delay ?? 'connecting'](new URL(this.link.relay).host));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'watch-screen': WatchScreen;
  }
}
