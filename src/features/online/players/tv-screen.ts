import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { MatchSchema, TvSchema, type Match } from '../../../formats/online/players.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { Attempt } from '../../../widgets/attempt.ts';
import type { Site } from '../../../widgets/servers.ts';
import { Session } from '../room/live-room.ts';
import { describeFailure } from './failures.ts';
import './tv-interval.ts';
import type { Visitor } from './visitor.ts';

/** The server is asked for the best match this often. */
const LOOK_MS = 2500;

interface Channel {
  key: string;
  session: Session;
  leave: () => void;
}

/** Shows the best match under way, until it ends or a better one begins. */
@customElement('tv-screen')
export class TvScreen extends AppElement {
  @property({ attribute: false }) visitor!: Visitor;
  @property({ attribute: false }) site!: Site;
  @state() private channel?: Channel;
  /** The rated match that ended last. Undefined until the server has said. */
  @state() private last?: Match | null;
  readonly #attempt = new Attempt(describeFailure);
  #wasRunning = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const timer = setInterval(() => this.#lookAgain(), LOOK_MS);
    this.untilDisconnected(() => {
      clearInterval(timer);
      this.channel?.leave();
    });
    void this.#attempt.run(() => this.#look());
  }

  protected override render() {
    const { session } = this.channel ?? {};
    const match = session?.client.match;
    if (match) return keyed(match, html`<watch-screen .session=${session}></watch-screen>`);
    return html`<tv-interval
      .last=${this.last}
      .isEmpty=${!session && this.last !== undefined}
      .failure=${this.#attempt.failure}
    ></tv-interval>`;
  }

  /** A result stays for one more look, so that it can be read. */
  #lookAgain(): void {
    const client = this.channel?.session.client;
    const state = client?.isConnected ? client.match?.state : undefined;
    const wasRunning = this.#wasRunning;
    this.#wasRunning = Boolean(state && !state.result);
    const hasJustEnded = wasRunning && !this.#wasRunning;
    if (!hasJustEnded && !document.hidden) void this.#attempt.run(() => this.#look());
  }

  async #look(): Promise<void> {
    const { key, last } = await this.visitor.get(TvSchema, 'tv');
    if (!key && last !== this.last?.id)
      this.last = last ? await this.visitor.get(MatchSchema, `matches/${last}`) : null;
    const { channel } = this;
    if (!this.isConnected || (key === channel?.key && !channel.session.client.refusal)) return;
    channel?.leave();
    this.channel = key ? this.#tuneTo(key) : undefined;
  }

  #tuneTo(key: string): Channel {
    const stay = new AbortController();
    const link = { key, server: this.visitor.linkedServer };
    const session = new Session({ link, site: this.site, signal: stay.signal });
    return { key, session, leave: () => stay.abort() };
  }
}
