import { makeRoomAddress } from '../../formats/online/room-link.ts';
import type { SavedRoom } from '../../formats/stored/room.ts';
import type { MqttRelay } from '../../online/mqtt-relay.ts';
import { resultOfMatch } from '../../online/result.ts';
import { Room } from '../../online/room.ts';
import { orTimeout } from '../../storage/database.ts';
import { fileRecord } from '../../storage/records/filing.ts';
import type { RoomStore } from '../../storage/rooms/room-store.ts';
import { settings } from '../../storage/settings.ts';
import { newSeed } from '../../ui/new-seed.ts';
import { ConnectionWatch } from './connection-watch.ts';

const UPDATE_MS = 100;

type Result = ReturnType<typeof resultOfMatch> & { number: number; isRecorded: boolean };

/** A seat in a room, for as long as its page is open: runs the room, stores it, and files its matches. */
export class Seating {
  readonly room: Room;
  readonly connectionWatch: ConnectionWatch;
  /** Of the latest match that has ended. */
  result?: Result;

  readonly #listeners = new Set<() => void>();
  #writes = Promise.resolve();
  #isStorageFailing = false;
  #shown = '';

  constructor(
    readonly saved: SavedRoom,
    private readonly store: RoomStore,
    relay: MqttRelay,
    signal: AbortSignal,
  ) {
    this.connectionWatch = new ConnectionWatch(relay);
    this.room = new Room(saved, {
      relay,
      now: () => performance.now(),
      opening: store.opening,
      name: () => settings.value.name.trim(),
      newSeed,
      keep: (room, then) => this.#keep(room, then),
    });
    const close = () => {
      clearInterval(timer);
      void this.#writes.then(() => relay.close());
    };
    const timer = setInterval(() => (store.isTaken ? close() : this.update()), UPDATE_MS);
    signal.addEventListener('abort', () => {
      if (this.room.match) this.room.match.isAway = true;
      this.update();
      close();
    });
    this.update();
  }

  linkTo(page: 'join' | 'watch'): string {
    const { shared } = this.saved;
    return shared.site + makeRoomAddress(page, { ...this.saved, relay: shared.relay });
  }

  /** `listener` is called when there is something else to show. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  change(change: (room: Room) => void): void {
    change(this.room);
    this.update();
  }

  update(): void {
    if (this.store.isTaken) return;
    const { room, connectionWatch } = this;
    room.update();
    const { match, view } = room;
    connectionWatch.note(view.isRivalHere);
    if (match?.hasEnded && this.result?.number !== match.start.number) this.#file();
    const ofMatch = match && [match.start.number, match.wait, match.isOverdue, match.canClaim];
    const shown = JSON.stringify([view, ofMatch, connectionWatch.delay, this.result?.isRecorded]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    for (const listener of this.#listeners) listener();
  }

  #file(): void {
    const { match, view } = this.room;
    if (!match) return;
    const made = resultOfMatch(this.store.name, match.saved, view.seat, view.names);
    const result = { ...made, number: match.start.number, isRecorded: false };
    this.result = result;
    if (match.winner === null) return;
    void fileRecord(made.record, made.logs).then((isFiled) => (result.isRecorded = isFiled));
  }

  /** Storage that fails or hangs is reported, and the match goes on without waiting for it. */
  #keep(room: SavedRoom, then: () => void): void {
    if (this.store.isTaken) return;
    const write = orTimeout(this.store.write(room)).then((isWritten) => {
      this.#isStorageFailing = !isWritten;
    });
    const awaited = this.#isStorageFailing ? null : write;
    this.#writes = Promise.all([this.#writes, awaited]).then(() => {
      if (!this.store.isTaken) then();
    });
  }
}
