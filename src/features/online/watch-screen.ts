import { dequal } from 'dequal/lite';
import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { newSeed } from '../../catalogue/variant.ts';
import type { RoomLink } from '../../formats/online/room-link.ts';
import type { Relay } from '../../online/relay.ts';
import { Spectator } from '../../online/spectator.ts';
import { AppElement } from '../../ui/app-element.ts';
import { describeProblem } from '../../words/problems.ts';
import { t } from '../../words/translate.ts';
import { ConnectionWatch } from './connection-watch.ts';
import { message, newRoomLink, outdated } from './room-message.ts';
import './watched-wells.ts';

const UPDATE_MS = 100;

/** Each notice has a new stamp, which is no cause to render again. */
const viewOf = ({ notice, isUnsupported, match }: Spectator, { delay }: ConnectionWatch) => ({
  notice: notice && { ...notice, stamp: 0 },
  isUnsupported,
  isFarBehind: match?.isFarBehind,
  delay,
});

/** A room as those who watch have it: its latest match, or what is awaited. */
@customElement('watch-screen')
export class WatchScreen extends AppElement {
  @property({ attribute: false }) link!: RoomLink;
  @property({ attribute: false }) relay!: Relay;

  @state() private seat = 0;

  @state() private view?: ReturnType<typeof viewOf>;
  #spectator!: Spectator;

  override connectedCallback(): void {
    super.connectedCallback();
    const spectator = new Spectator(this.link.watchKey, newSeed(), this.relay, () =>
      performance.now(),
    );
    const connectionWatch = new ConnectionWatch(this.relay);
    this.#spectator = spectator;
    const timer = setInterval(() => {
      spectator.update();
      connectionWatch.note(spectator.isHearing);
      const fresh = viewOf(spectator, connectionWatch);
      if (!dequal(fresh, this.view)) this.view = fresh;
    }, UPDATE_MS);
    this.untilDisconnected(() => clearInterval(timer));
  }

  protected override render() {
    const { match } = this.#spectator;
    const { notice, isUnsupported, isFarBehind, delay } = this.view ?? {};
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
          ?isCatchingUp=${isFarBehind}
        ></watched-wells>`,
      );
    }
    if (notice?.isClosed) return message(t('online.closed'), newRoomLink());
    if (notice && !delay) return message(t('online.noMatchYet'));
    return message(
      t(`online.arriving.${delay ?? 'connecting'}`, { host: new URL(this.link.relay).host }),
    );
  }
}
