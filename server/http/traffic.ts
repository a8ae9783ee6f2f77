import type { ServerResponse } from 'node:http';
import { Refused } from '../players/refused.ts';

const MOST_BYTES = { ofAddress: 32_000_000, inAll: 256_000_000 };

/** A large request or answer stays in memory while a slow caller sends or reads it, so only so much may be under way. */
export class Traffic {
  readonly #byAddress = new Map<string, number>();
  #inAll = 0;

  /** What is no larger than `smallBytes` always gets through, so that large ones cannot shut others out. */
  constructor(private readonly smallBytes: number) {}

  /** Counts `bytes` until the response has ended. Throws if there is no room for them. */
  hold(address: string, bytes: number, response: ServerResponse): void {
    if (bytes <= this.smallBytes || response.closed) return;
    const own = this.#byAddress.get(address) ?? 0;
    if (own + bytes > MOST_BYTES.ofAddress || this.#inAll + bytes > MOST_BYTES.inAll)
      throw new Refused('tooOften');
    this.#count(address, bytes);
    response.once('close', () => this.#count(address, -bytes));
  }

  #count(address: string, bytes: number): void {
    const own = (this.#byAddress.get(address) ?? 0) + bytes;
    if (own > 0) this.#byAddress.set(address, own);
    else this.#byAddress.delete(address);
    this.#inAll += bytes;
  }
}
