import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Limits } from '../limits.ts';
import { Refused } from '../players/refused.ts';
import type { Database, Tables } from '../store/tables.ts';

const MB = 1_000_000;
/** Years of pairings and removals take far less. */
const MOST_NOTE_BYTES = 128_000;
/** A full server still has this much room for what it takes to remove a device. */
const SPARE_SHARE = 0.1;
/** Other processes add to the total too, and erasing takes from it. */
const RECOUNT_MS = 10_000;

/** What a vault's values and removals, and its notes, take or would grow by. */
export type Room = Pick<Tables['vaults'], 'bytes' | 'note_bytes'>;

/** Keeps sync within the operator's limits. What takes no more room than before is never refused. */
export class Quota {
  readonly vaultBytes: number;
  readonly #byAddress: RateLimiterMemory;
  #total = 0;
  #countedAt = -Infinity;

  constructor(
    private readonly limits: Limits,
    private readonly now: () => number,
  ) {
    this.vaultBytes = limits.vaultMegabytes * MB;
    this.#byAddress = new RateLimiterMemory({
      points: limits.addressMegabytes * MB,
      duration: 86_400,
    });
  }

  /** Throws unless a vault that takes `used` may grow by `growth`. */
  async spend(db: Database, address: string, used: Room, growth: Room): Promise<void> {
    const [added, most] = [growth.bytes + growth.note_bytes, this.limits.syncMegabytes * MB];
    if (growth.note_bytes > 0 && used.note_bytes + growth.note_bytes > MOST_NOTE_BYTES)
      throw new Refused('vaultFull');
    if (growth.bytes > 0 && used.bytes + growth.bytes > this.vaultBytes)
      throw new Refused('vaultFull');
    const room = growth.bytes > 0 ? most : most * (1 + SPARE_SHARE);
    if (added > 0 && (await this.#totalIn(db)) + added > room) throw new Refused('serverFull');
    if (growth.bytes > 0) {
      await this.#byAddress.consume(address, growth.bytes).catch(async () => {
        await this.#byAddress.reward(address, growth.bytes);
        throw new Refused('dayFull');
      });
    }
    this.#total += added;
  }

  /** For when room has been made, which a device may be waiting for. */
  recount(): void {
    this.#countedAt = -Infinity;
  }

  async #totalIn(db: Database): Promise<number> {
    if (Math.abs(this.now() - this.#countedAt) < RECOUNT_MS) return this.#total;
    const { total } = await db
      .selectFrom('vaults')
      .select((eb) => eb.fn.sum<number | null>(eb('bytes', '+', eb.ref('note_bytes'))).as('total'))
      .executeTakeFirstOrThrow();
    this.#countedAt = this.now();
    return (this.#total = total ?? 0);
  }
}
