import { audienceKeyOf } from '../formats/online/keys.ts';
import {
  BroadcastSchema,
  writeRequest,
  type Feed,
  type Notice,
  type Request,
} from '../formats/online/messages.ts';
import { makePacket, parseSignedPacket } from '../formats/online/packets.ts';
import { rateLimit } from './timing.ts';
import type { Clock, Relay } from './relay.ts';

/** Checking a signature is slow, so there is a limit. It is several times what a host sends. */
const SIGNATURES_A_SECOND = 25;

/** Hears the host's broadcasts and sends it requests, for a spectator or a guest who has no seat yet. */
export class Listener {
  /** The latest. */
  notice: Notice | null = null;
  hostKey: Uint8Array | null = null;
  heardAt = -Infinity;
  /** Whether the host plays by rules that this release does not have. */
  isUnsupported = false;

  readonly #mayVerify: () => boolean;
  #latestStamp = 0;

  constructor(
    private readonly watchKey: Uint8Array,
    private readonly relay: Relay,
    private readonly now: Clock,
  ) {
    this.#mayVerify = rateLimit(now, SIGNATURES_A_SECOND);
  }

  ask(request: Request): void {
    this.relay.send('ask', makePacket(audienceKeyOf(this.watchKey), writeRequest(request)));
  }

  /** Keeps the latest notice, and returns any feed, since even an old feed can fill a gap. */
  hear(packet: Uint8Array): Feed | null {
    const { hostKey = null, message } =
      parseSignedPacket(this.watchKey, BroadcastSchema, packet, this.#mayVerify) ?? {};
    this.isUnsupported ||= message === 'unsupported';
    if (!message || message === 'unsupported') return null;
    this.hostKey = hostKey;
    if (message.stamp > this.#latestStamp) {
      this.#latestStamp = message.stamp;
      this.heardAt = this.now();
    }
    if (message.kind === 'feed') return message;
    if (message.stamp > (this.notice?.stamp ?? 0)) this.notice = message;
    return null;
  }
}
