import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Limits } from '../limits.ts';
import { Refused } from '../players/refused.ts';
import type { Database, Tables } from '../store/tables.ts';

const MB = 1_000_000;
/** Years of pairings and removals take far less. */
const MOST_NOTE_BYTES = 128_000;
/** A full server still has this much room for what it takes to remove a device. */
const SPARE_SHARE = 0.1;
/** Other processes change the total too. */
const RECOUNT_MS = 10_000;

/** What a vault's values and removals, and its notes, take or would grow by. */
export type Room = Pick<Tables['vaults'], 'bytes' | 'note_bytes'>;

/** Throws unless a vault that takes `used` may grow by `growth`. */
export type Spend = (db: Database, used: Room, growth: Room) => Promise<void>;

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

  /** Room that is given back counts in the address's favour, so filling a new vault in place of an old one costs nothing. */
  spenderFor(address: string): Spend {
    return async (db, used, growth) => {
      const isOver = (part: keyof Room, most: number) =>
        growth[part] > 0 && used[part] + growth[part] > most;
      if (isOver('bytes', this.vaultBytes) || isOver('note_bytes', MOST_NOTE_BYTES))
        throw new Refused('vaultFull');
      const added = growth.bytes + growth.note_bytes;
      const fits = (bytes: number, megabytes: number) =>
        added <= 0 || bytes + added <= megabytes * MB * (growth.bytes > 0 ? 1 : 1 + SPARE_SHARE);
      const { syncMegabytes, addressMegabytes } = this.limits;
      if (!fits(await this.#totalIn(db), syncMegabytes)) throw new Refused('serverFull');
      const today = (await this.#byAddress.get(address))?.consumedPoints ?? 0;
      if (!fits(today, addressMegabytes)) throw new Refused('dayFull');
      this.#total += added;
      await this.#byAddress.penalty(address, added);
    };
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
