import { makeBase64 } from '../formats/base64.ts';
import { proofOf, publicKeyOf } from '../formats/online/keys.ts';
import type { Terms } from '../formats/online/terms.ts';
import type { SavedRoom } from '../formats/stored/room.ts';
import { Listener } from './listener.ts';
import { Repeater } from './timing.ts';
import type { Clock, Relay } from './relay.ts';

const ASK_GAP_MS = 700;

/** A guest's request for the second seat, which is repeated until the host answers it. */
export class Joining {
  readonly #key: Uint8Array;
  readonly #listener: Listener;
  readonly #asking: Repeater;

  constructor(
    private readonly room: Pick<SavedRoom, 'secret' | 'watchKey' | 'seatKey'>,
    private readonly relay: Relay,
    now: Clock,
  ) {
    this.#key = publicKeyOf(room.secret);
    this.#listener = new Listener(room.watchKey, relay, now);
    this.#asking = new Repeater(now);
  }

  get refusal(): 'unsupported' | 'closed' | 'full' | null {
    const { notice, isUnsupported } = this.#listener;
    if (isUnsupported) return 'unsupported';
    if (notice?.isClosed) return 'closed';
    return notice?.guest ? 'full' : null;
  }

  get terms(): Terms | undefined {
    return this.#listener.notice?.terms;
  }

  sendsNow(): boolean {
    return this.relay.isConnected && !this.refusal && this.#asking.sendsNow(ASK_GAP_MS);
  }

  ask(): void {
    const key = this.#key;
    this.#listener.ask({ kind: 'join', key, proof: proofOf(this.room.seatKey, key) });
  }

  /** Gives the host's public key, once the seat is this guest's. */
  hear(packet: Uint8Array): Uint8Array | null {
    const listener = this.#listener;
    listener.hear(packet);
    return listener.notice?.guest === makeBase64(this.#key) ? listener.hostKey : null;
  }
}
