import { dequal } from 'dequal/lite';
import { newSeed } from '../../catalogue/variant.ts';
import { makeRoomAddress } from '../../formats/online/room-link.ts';
import type { SavedRoom } from '../../formats/stored/room.ts';
import type { MqttRelay } from '../../online/mqtt-relay.ts';
import { resultOfMatch } from '../../online/result.ts';
import { Room } from '../../online/room.ts';
import { observable } from '../../runtime/observable.ts';
import { orUnread } from '../../storage/errors.ts';
import { changesToFile, earlierEnding, isRecordSafe } from '../../storage/records/records.ts';
import type { RoomStore } from '../../storage/rooms/room-store.ts';
import { settings } from '../../storage/settings.ts';
import { nextOrder } from '../../storage/store/clock.ts';
import { orTimeout } from '../../storage/store/database.ts';
import { write } from '../../storage/store/writing.ts';
import { ConnectionWatch } from './connection-watch.ts';

const UPDATE_MS = 100;

type Result = ReturnType<typeof resultOfMatch> & { number: number; isRecorded: boolean };

function viewOf({ view, match }: Room, { delay }: ConnectionWatch) {
  const { start, wait, isOverdue, canClaim } = match ?? {};
  return { ...view, delay, matchNumber: start?.number, wait, isOverdue, canClaim };
}

type View = ReturnType<typeof viewOf>;

/** A seat in a room, for as long as its page is open: runs the room, stores it, and files its matches. */
export class Seating {
  readonly room: Room;
  readonly connectionWatch: ConnectionWatch;
  /** Of the latest match that has ended. */
  @observable result?: Result;
  /** What there is to show, as of the last update. */
  @observable view: View;

  #writes = Promise.resolve();
  #isStorageFailing = false;
  readonly #matchAtOpening?: number;

  constructor(
    readonly saved: SavedRoom,
    private readonly store: RoomStore,
    relay: MqttRelay,
    signal: AbortSignal,
  ) {
    this.#matchAtOpening = saved.match?.start.number;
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
    this.view = viewOf(this.room, this.connectionWatch);
    this.update();
  }

  linkTo(page: 'join' | 'watch'): string {
    const { shared } = this.saved;
    return shared.site + makeRoomAddress(page, { ...this.saved, relay: shared.relay });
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
    const fresh = viewOf(room, connectionWatch);
    if (!dequal(fresh, this.view)) this.view = fresh;
  }

  #file(): void {
    const { match, view } = this.room;
    if (!match) return;
    const made = resultOfMatch(this.store.name, match.saved, view.seat, view.names, nextOrder());
    const result = { ...made, number: match.start.number, isRecorded: false };
    this.result = result;
    if (match.winner !== null) void this.#record(result);
  }

  /** A room's last match ends again each time that the room is opened, and is recorded only once. */
  async #record(result: Result): Promise<void> {
    const { record, logs } = result;
    const earlier =
      result.number === this.#matchAtOpening && (await orUnread(earlierEnding(record.id)));
    if (!earlier) await write(changesToFile(record, logs), { isAsked: true });
    if (this.result === result)
      this.result = {
        ...result,
        record: { ...record, id: earlier || record.id },
        isRecorded: isRecordSafe(record),
      };
  }

  /** Storage that fails or hangs is reported, and the match goes on without waiting for it. */
  #keep(room: SavedRoom, then: () => void): void {
    if (this.store.isTaken) return;
    const writing = orTimeout(this.store.write(room)).then((isWritten) => {
      this.#isStorageFailing = !isWritten;
    });
    const awaited = this.#isStorageFailing ? null : writing;
    this.#writes = Promise.all([this.#writes, awaited]).then(() => {
      if (!this.store.isTaken) then();
    });
  }
}
