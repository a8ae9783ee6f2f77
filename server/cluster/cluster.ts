import { makeKey } from '../../src/formats/online/keys.ts';
import type { Peer, Visitor } from '../peer.ts';
import type { Admission } from '../stay.ts';
import type { Database } from '../store/tables.ts';
import type { Writer } from '../store/writer.ts';
import type { Bus } from './bus.ts';
import { RollCall } from './roll-call.ts';
import { Tunnels } from './tunnels.ts';

/** The processes that have died with rooms that nobody asks for are cleared away this seldom. */
const SWEEP_BEATS = 120;

/** What the cluster asks of this process. */
interface Member {
  readonly online: number;
  connect(peer: Peer): Visitor;
  /** Whether it has the place in memory. */
  needs(place: string): boolean;
}

/**
 * This process among the others. The database says which has each place, a room or the queue. To take
 * over from a dead process, another deletes its row in `processes`, and every transaction of a process
 * begins by locking that row. So one that was only thought dead can store nothing more, and so tell nothing.
 */
export class Cluster {
  readonly #id = makeKey();
  readonly #rollCall: RollCall;
  readonly #tunnels: Tunnels;
  readonly #owned = new Set<string>();
  /** Those that it may have in the database. A claim can succeed there and its answer be lost. */
  readonly #claimed = new Set<string>();
  /** The place of each connection that is being let in. */
  readonly #arriving = new Map<Peer, string>();
  #beats = 0;

  /** `onDeposed` is called when the others have taken its places. Nothing that it still holds will be stored. */
  constructor(
    bus: Bus,
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly member: () => Member,
    private readonly onDeposed: () => void,
  ) {
    const id = this.#id;
    this.#rollCall = new RollCall(bus, id);
    this.#tunnels = new Tunnels(bus, id, (peer) => member().connect(peer));
    const joining = writer.write((transaction) =>
      transaction
        .insertInto('processes')
        .values({ id })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
    void joining.then(() => (writer.mayWrite = (transaction) => this.#isMember(transaction)));
  }

  get isInTouch(): boolean {
    return this.#rollCall.isInTouch;
  }

  get onlineElsewhere(): number {
    return this.#rollCall.onlineElsewhere;
  }

  /** Lets a connection in `here`, unless the place is another's. */
  async admit(
    place: string,
    peer: Peer,
    greeting: string,
    here: () => Promise<Admission>,
  ): Promise<Admission> {
    this.#arriving.set(peer, place);
    try {
      const owner = this.#owned.has(place) ? this.#id : await this.#claim(place);
      if (owner !== this.#id) return () => this.#tunnels.open(owner, peer, greeting);
      this.#owned.add(place);
      return await here();
    } finally {
      this.#arriving.delete(peer);
    }
  }

  /** To be called every `BEAT_MS`. */
  beat(): void {
    const [rollCall, awaited] = [this.#rollCall, new Set(this.#arriving.values())];
    rollCall.beat(this.member().online);
    this.#tunnels.closeWhere((other) => rollCall.isDead(other) || !rollCall.isInTouch);
    if (this.writer.isFailing) return;
    const spare = [...this.#claimed].filter(
      (place) => !awaited.has(place) && !this.member().needs(place),
    );
    for (const place of spare) {
      this.#owned.delete(place);
      this.#claimed.delete(place);
    }
    const isSweep = ++this.#beats % SWEEP_BEATS === 0;
    // This comes after what those rooms have asked to store. Even empty, it finds out if this process is deposed.
    void this.writer.write(async (db) => {
      const own = db.deleteFrom('owners').where('process', '=', this.#id);
      if (spare.length > 0) await own.where('place', 'in', spare).execute();
      if (isSweep) await this.#sweep(db);
    });
  }

  /** Gives up every place, after all that has been asked to be stored. */
  resign(): void {
    void this.writer.write((db) => this.#depose(db, this.#id));
  }

  stop(): void {
    this.#tunnels.stop();
    this.#rollCall.leave();
  }

  async #isMember(transaction: Database): Promise<boolean> {
    const own = transaction.selectFrom('processes').select('id').where('id', '=', this.#id);
    if (await own.forKeyShare().executeTakeFirst()) return true;
    this.onDeposed();
    return false;
  }

  /** Gives the process that has the place, which is this one if it was free. */
  async #claim(place: string): Promise<string> {
    const { db } = this;
    this.#claimed.add(place);
    // This process may just have given the place up.
    await this.writer.settled;
    for (;;) {
      const claiming = db.insertInto('owners').values({ place, process: this.#id });
      await claiming.onConflict((conflict) => conflict.doNothing()).execute();
      const row = await db
        .selectFrom('owners')
        .select('process')
        .where('place', '=', place)
        .executeTakeFirst();
      if (!row) continue;
      if (row.process === this.#id || !this.#rollCall.isDead(row.process)) return row.process;
      await this.#depose(db, row.process);
    }
  }

  async #sweep(db: Database): Promise<void> {
    const others = await db
      .selectFrom('processes')
      .select('id')
      .where('id', '!=', this.#id)
      .execute();
    for (const { id } of others) if (this.#rollCall.isDead(id)) await this.#depose(db, id);
  }

  #depose(db: Database, id: string): Promise<unknown> {
    return db.deleteFrom('processes').where('id', '=', id).execute();
  }
}
