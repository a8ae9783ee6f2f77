import type { Game } from '../engine/game.ts';
import type { Entry } from '../engine/history/log.ts';
import type { Recording } from '../engine/history/recording.ts';
import { canReceive } from '../engine/match/attacks.ts';
import { isPlayingRound } from '../engine/match/match.ts';
import { MAX_LEAD_TICKS } from '../engine/match/rounds.ts';
import { checksumOf } from '../formats/online/keys.ts';
import type { Moves } from '../formats/online/messages.ts';
import { lacksAttack } from '../runtime/log-source.ts';

const HASH_BYTES = 3;

/** Sorts keys for `JSON.stringify`, since a game that comes back from storage has another order. */
const inOrder = (_: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.entries(value)
        .filter(([, each]) => each !== undefined)
        .sort(([a], [b]) => (a < b ? -1 : 1))
    : value;

/**
 * A digest of one well and of the setup. It is empty between rounds, which the two devices learn of at
 * different moments.
 */
export function hashOf({ setup, players, match }: Game, seat: number): string {
  if (!match || !isPlayingRound(match, players[seat].tick)) return '';
  const state = [setup, players[seat], match.garbage[seat].incoming];
  return checksumOf(JSON.stringify(state, inOrder), HASH_BYTES);
}

/** Checks the rival's seat, as it is played here, against the rules and against its own device. */
export class Referee {
  /** The next place in the rival's log for which its device has sent a hash. */
  #expected?: { tick: number; length: number; hash: string };

  constructor(
    private readonly recording: Recording,
    private readonly seat: number,
  ) {}

  expect({ slice, hash }: Moves): void {
    if (hash)
      this.#expected ??= { tick: slice.ticks, length: slice.from + slice.bytes.length, hash };
  }

  /** To be asked before each step of the seat, which is `entry` or else a tick. */
  allows(entry?: Entry): boolean {
    const isHonest = entry ? !lacksAttack(this.recording, this.seat, entry) : !this.#isDodging;
    return isHonest && this.#matchesHash();
  }

  /**
   * Whether the rival is ignoring an attack. It cannot run more than `MAX_LEAD_TICKS` ahead of the
   * attacker, so that long after an attack it must have heard of it, and logged it.
   */
  get #isDodging(): boolean {
    const { game } = this.recording;
    const attack = game.match?.garbage[this.seat].inFlight.at(0);
    const isOverdue = attack && attack.tick + MAX_LEAD_TICKS <= game.players[this.seat].tick;
    return Boolean(isOverdue) && canReceive(game, this.seat);
  }

  #matchesHash(): boolean {
    const { game, logs } = this.recording;
    const expected = this.#expected;
    if (!expected) return true;
    const ticksPast = game.players[this.seat].tick - expected.tick;
    const bytesPast = logs[this.seat].end.length - expected.length;
    if (ticksPast < 0 || bytesPast < 0) return true;
    this.#expected = undefined;
    const hash = ticksPast === 0 && bytesPast === 0 ? hashOf(game, this.seat) : '';
    return !hash || hash === expected.hash;
  }
}
