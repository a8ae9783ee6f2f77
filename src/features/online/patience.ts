import type { Relay } from '../../online/relay.ts';

/** Connecting, or being answered, may take this long before anything seems wrong. */
const PATIENCE_MS = 4000;

/** Tells an ordinary wait from one that needs explaining. */
export class Patience {
  #connectedAt = performance.now();
  #heardAt = performance.now();

  constructor(private readonly relay: Relay) {}

  get trouble(): 'connecting' | 'noRelay' | 'nobody' | null {
    const isLate = (since: number) => performance.now() - since > PATIENCE_MS;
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
