import { rivalOf } from '../engine/match/match.ts';
import { playerKeysOf } from '../formats/online/keys.ts';
import {
  PlayerMessageSchema,
  writePlayerMessage,
  type Moves,
  type Status,
  type Unstamped,
} from '../formats/online/messages.ts';
import { makePacket, parsePacket, type Read } from '../formats/online/packets.ts';
import type { SavedRoom } from '../formats/stored/room.ts';
import { topicOf, type Clocks, type Relay } from './relay.ts';

/** An echo from longer ago than this answers an earlier opening of the page, or a frozen one. */
const MAX_ROUND_TRIP_MS = 5000;
/** The share of each new measurement in the round trip that is shown. */
const SMOOTHING = 0.3;

/** The encrypted messages between the two players, which nobody else can read or forge. */
export class Channel {
  /** In ms. Null until it has been measured. */
  roundTrip: number | null = null;
  heardAt = -Infinity;

  readonly #keys: Uint8Array[];
  /** What to add to the time here to get the rival's last stamp, plus the time since it came. */
  #echoOffset: number | null = null;

  constructor(
    private readonly room: Pick<SavedRoom, 'seat' | 'secret' | 'heard'>,
    rivalKey: Uint8Array,
    private readonly relay: Relay,
    private readonly clocks: Clocks,
  ) {
    this.#keys = playerKeysOf(room.secret, rivalKey);
  }

  send(message: Unstamped<Status | Moves>): void {
    const { seat } = this.room;
    const echo = this.#echoOffset === null ? 0 : Math.floor(this.clocks.now() + this.#echoOffset);
    const stamped = writePlayerMessage({ ...message, stamp: this.clocks.stamp(), echo } as
      Status | Moves);
    this.relay.send(topicOf(seat), makePacket(this.#keys[seat], stamped));
  }

  /**
   * Returns null for a bad packet, and for a message that is no newer than the last of its kind.
   */
  read(packet: Uint8Array): Read<Status | Moves> {
    const { seat, heard } = this.room;
    const message = parsePacket(this.#keys[rivalOf(seat)], PlayerMessageSchema, packet);
    if (message === null || message === 'unsupported') return message;
    if (message.stamp <= heard[message.kind]) return null;
    heard[message.kind] = message.stamp;
    this.heardAt = this.clocks.now();
    if (message.kind === 'status') this.#measure(message);
    return message;
  }

  #measure({ stamp, echo }: Status): void {
    this.#echoOffset = stamp - this.heardAt;
    const ms = Math.max(0, this.clocks.stamp() - echo);
    if (ms > MAX_ROUND_TRIP_MS) return;
    this.roundTrip =
      this.roundTrip === null ? ms : this.roundTrip + (ms - this.roundTrip) * SMOOTHING;
  }
}
