import type { MatchHead } from '../../src/formats/online/news.ts';
import type { SentSlice } from '../../src/formats/online/slices.ts';
import type { Checkpoint } from '../referee/referee.ts';
import type { RoomDocument } from '../rooms/document.ts';
import type { Database } from './database.ts';
import type { Writer } from './writer.ts';

/** How long a room is kept after its last match, and a match after its end. */
const KEPT_MS = 7 * 24 * 3_600_000;

interface Part {
  slices: SentSlice[];
  checkpoint: Checkpoint;
}

export interface StoredMatch {
  head: MatchHead;
  parts: Part[];
}

/** The matches of one room. What is given to be written is copied at once. */
export class MatchStore {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly room: string,
  ) {}

  begin(head: MatchHead): Promise<void> {
    const row = { room: this.room, number: head.number, head: JSON.stringify(head) };
    return this.writer.write((db) => db.insertInto('matches').values(row).execute());
  }

  /** It takes the place of an earlier part with that number. */
  put(number: number, part: number, content: Part): Promise<void> {
    const row = { room: this.room, number, part, document: JSON.stringify(content) };
    return this.writer.write((db) =>
      db
        .insertInto('match_parts')
        .values(row)
        .onConflict((conflict) =>
          conflict.columns(['room', 'number', 'part']).doUpdateSet({ document: row.document }),
        )
        .execute(),
    );
  }

  /** Puts the whole match, with its result, in place of its parts. */
  finish(number: number, whole: Part): Promise<void> {
    const key = { room: this.room, number };
    const ended = { ended_at: whole.checkpoint.result?.date };
    void this.writer.write(async (db) => {
      await db
        .updateTable('matches')
        .set(ended)
        .where((eb) => eb.and(key))
        .execute();
      await db
        .deleteFrom('match_parts')
        .where((eb) => eb.and(key))
        .execute();
    });
    return this.put(number, 0, whole);
  }

  async finished(number: number): Promise<StoredMatch | undefined> {
    await this.writer.settled;
    const matches = this.#matches.where('number', '=', number).where('ended_at', 'is not', null);
    const row = await matches.executeTakeFirst();
    return row && this.#withParts(row);
  }

  async unfinished(): Promise<StoredMatch[]> {
    const rows = await this.#matches.where('ended_at', 'is', null).execute();
    return Promise.all(rows.map((row) => this.#withParts(row)));
  }

  get #matches() {
    return this.db.selectFrom('matches').select(['number', 'head']).where('room', '=', this.room);
  }

  async #withParts({ number, head }: { number: number; head: string }): Promise<StoredMatch> {
    const rows = await this.db
      .selectFrom('match_parts')
      .select('document')
      .where((eb) => eb.and({ room: this.room, number }))
      .orderBy('part')
      .execute();
    const parts = rows.map(({ document }) => JSON.parse(document) as Part);
    return { head: JSON.parse(head) as MatchHead, parts };
  }
}

/** All that the server keeps. */
export class Store {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
  ) {}

  matchesOf(room: string): MatchStore {
    return new MatchStore(this.db, this.writer, room);
  }

  saveRoom(room: RoomDocument): Promise<void> {
    const changing = { used_at: room.usedAt, document: JSON.stringify(room) };
    return this.writer.write((db) =>
      db
        .insertInto('rooms')
        .values({ id: room.id, code: room.code, ...changing })
        .onConflict((conflict) => conflict.column('id').doUpdateSet(changing))
        .execute(),
    );
  }

  async findRoom(by: 'id' | 'code', value: string): Promise<RoomDocument | undefined> {
    await this.writer.settled;
    const rooms = this.db.selectFrom('rooms').select('document').where(by, '=', value);
    const row = await rooms.executeTakeFirst();
    return row && (JSON.parse(row.document) as RoomDocument);
  }

  /** Forgets what is over a week old at `now`, except the rooms for which `isOpen` holds. */
  forgetOld(now: number, isOpen: (id: string) => boolean): Promise<void> {
    const limit = now - KEPT_MS;
    return this.writer.write(async (db) => {
      await db.deleteFrom('matches').where('ended_at', '<', limit).execute();
      const old = await db.selectFrom('rooms').select('id').where('used_at', '<', limit).execute();
      for (const { id } of old.filter((room) => !isOpen(room.id))) {
        await db.deleteFrom('matches').where('room', '=', id).execute();
        await db.deleteFrom('rooms').where('id', '=', id).execute();
      }
    });
  }
}
