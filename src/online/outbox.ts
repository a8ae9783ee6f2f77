import type { SavedRoom } from '../formats/stored/room.ts';

/** Copies the room at once, and calls `then` when it is safe in storage. Calls end in order. */
export type StoreRoom = (room: SavedRoom, then: () => void) => void;

/** A key for the state that the rival may rely on. While it is unchanged, nothing needs storing. */
function progressOf({ terms, isReady, phase, rivalKey, rivalName, match }: SavedRoom): string {
  const seats = match?.game.players.map(({ tick }, seat) => [tick, match.logs[seat].end]);
  const played = [match?.start.number, match?.stop, seats];
  return JSON.stringify([terms.revision, isReady, phase, rivalKey !== null, rivalName, played]);
}

/** Sends messages only once the room is stored, so that a reload never takes back what was sent. */
export class Outbox {
  #kept = '';
  #writes = 0;

  constructor(private readonly keep: StoreRoom) {}

  /** While storage is at work, only what is urgent should be added. */
  get isBusy(): boolean {
    return this.#writes > 0;
  }

  post(room: SavedRoom, sends: (() => void)[]): void {
    const sendAll = () => sends.forEach((send) => send());
    const progress = progressOf(room);
    if (progress === this.#kept && !this.isBusy) return sendAll();
    this.#kept = progress;
    this.#writes++;
    this.keep(room, () => {
      this.#writes--;
      sendAll();
    });
  }
}
