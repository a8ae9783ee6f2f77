import type { Relay } from '../../online/relay.ts';

/** Connecting, or being answered, may take this long before anything seems wrong. */
const GRACE_MS = 4000;

/** Tells an ordinary wait from one that needs explaining. */
export class ConnectionWatch {
  #connectedAt = performance.now();
  #heardAt = performance.now();

  constructor(private readonly relay: Relay) {}

  /** What is being waited for, if anything. */
  get delay(): 'connecting' | 'noRelay' | 'nobody' | null {
    const isLate = (since: number) => performance.now() - since > GRACE_MS;
    if (!this.relay.isConnected) return isLate(this.#connectedAt) ? 'noRelay' : 'connecting';
    return isLate(this.#heardAt) ? 'nobody' : null;
  }

  /** To be called often. */
  note(isHearing: boolean): void {
    const { isConnected } = this.relay;
    if (isConnected) this.#connectedAt = performance.now();
    if (isHearing || !isConnected) this.#heardAt = performance.now();
  }
}
