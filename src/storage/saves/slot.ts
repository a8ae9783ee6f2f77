import type { Save } from '../../formats/stored/save.ts';
import { fileGame } from '../records/filing.ts';
import { retryWrites } from '../unwritten.ts';
import { Lease } from './lease.ts';
import { holdLock } from './lock.ts';
import type { Contents } from './contents.ts';

/** By slot, a promise that settles when all this page's work on it has ended, retries included. */
const underWay = new Map<string, Promise<unknown>>();

/** The place of one game in progress. One tab at a time may write to it. */
export class Slot {
  /** Set while the slot is open and may be written. */
  #lease: Lease | undefined;
  /** The last opening, until it is closed. */
  #opening: { lease: Lease; release: () => void } | undefined;

  constructor(
    private readonly name: string,
    private readonly onTaken: () => void,
  ) {}

  async open(takeOver = false): Promise<Contents | { state: 'busy' }> {
    this.close();
    const isCurrent = () => this.#opening?.lease === lease;
    const lease: Lease = new Lease(this.name, () => {
      if (!isCurrent()) return;
      this.#letGo();
      this.onTaken();
    });
    const released = new Promise<void>((release) => {
      this.#opening = { lease, release };
    }).then(() => underWay.get(this.name));

    await underWay.get(this.name);
    // The last moves of a game that was left with storage full may fit by now.
    void retryWrites();
    const isHeld =
      isCurrent() && (await holdLock(this.name, takeOver, released, () => lease.lose()));
    lease.isLost ||= !isHeld;
    if (lease.isLost || !isCurrent()) return { state: 'busy' };
    const contents = await this.#track(lease.open());
    if (!isCurrent()) return contents;
    if (contents.state === 'unsupported') this.#letGo();
    else this.#lease = lease;
    return this.#isTaken ? { state: 'busy' } : contents;
  }

  /** `save` is copied at once, so play can go on while it is written. */
  async write(save: Save): Promise<void> {
    await this.#track(this.#writable?.write(save));
  }

  /** Removes the save. `save` is the game that is given up, if there is one. */
  async discard(save?: Save): Promise<void> {
    await this.#track(this.#writable?.discard(save));
  }

  /** Swaps the save for a record and a replay, unless another tab has taken the game over. */
  async finish(save: Save): Promise<void> {
    if (this.#isTaken) return;
    await this.#track(this.#writable ? this.#writable.finish(save) : fileGame(this.name, save));
  }

  /** What has been asked for is still written, and the lock is held until then. */
  close(): void {
    this.#letGo();
    this.#opening = undefined;
  }

  get #isTaken(): boolean {
    return this.#opening?.lease.isLost ?? false;
  }

  get #writable(): Lease | undefined {
    return this.#isTaken ? undefined : this.#lease;
  }

  #letGo(): void {
    this.#opening?.release();
    this.#lease = undefined;
  }

  #track<T>(work: T): T {
    const all = Promise.allSettled([underWay.get(this.name), work]);
    // Without the results, which would pile up for as long as the page lives.
    underWay.set(
      this.name,
      all.then(() => undefined),
    );
    return work;
  }
}
