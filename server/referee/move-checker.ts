import { isOver, type Report } from '../../src/engine/game.ts';
import { canFollow, type LogSlice } from '../../src/engine/history/log-slice.ts';
import { Log, type Entry } from '../../src/engine/history/log.ts';
import type { Recording } from '../../src/engine/history/recording.ts';
import type { Attack } from '../../src/engine/match/garbage.ts';
import { isPlayingRound } from '../../src/engine/match/match.ts';
import { isInRound } from '../../src/engine/seat.ts';
import { TICKS_PER_SECOND } from '../../src/engine/time.ts';
import type { Aiming } from './aiming.ts';
import type { Clock } from './clock.ts';

/** More than 12 pieces a second, kept up for 2 seconds, is beyond any person. */
const BURST_TICKS = 2 * TICKS_PER_SECOND;
const BURST_PIECES = 24;

/** Twice what the quickest play takes, with instant repeats. It bounds what one seat can make the others download. */
const BYTES_A_TICK = 16;
const SPARE_BYTES = 2000;

export type Foul =
  | 'rewritten log'
  | 'broken log'
  | 'impossible move'
  | 'ignored attack'
  | 'too many pieces'
  | 'too many moves'
  | 'fast clock'
  | 'slow clock';

/** Plays what the players send, and finds what no honest client could have sent. */
export class MoveChecker {
  readonly #deadlines = new WeakMap<Attack, number>();
  /** By seat, the ticks of its latest locks. */
  readonly #locks: number[][];

  constructor(
    private readonly recording: Recording,
    private readonly clock: Clock,
    private readonly aiming: Aiming,
    private readonly report: Report,
  ) {
    this.#locks = recording.logs.map(() => []);
  }

  /** Gives each new attack its deadline, and tells whether there was any. */
  deliver(): boolean {
    const { game } = this.recording;
    let hasNew = false;
    game.match?.garbage.forEach(({ inFlight }, seat) => {
      if (!isInRound(game, seat)) return;
      for (const attack of inFlight.filter((each) => !this.#deadlines.has(each))) {
        // It cannot be received before its own tick, nor before those that were delivered first.
        const ahead = Math.max(...inFlight.map(({ tick }) => tick - this.clock.tick), 0);
        this.#deadlines.set(attack, this.clock.deadline + ahead);
        hasNew = true;
      }
    });
    return hasNew;
  }

  /**
   * Plays a slice up to its first foul. What has to wait for other seats is dropped, since the client
   * sends all that has not been acknowledged again.
   */
  play(seat: number, { from, bytes, ticks }: LogSlice): Foul | null {
    const log = this.recording.logs[seat];
    const { length, tick: lastTick } = log.end;
    const known = log.bytes(from, from + bytes.length);
    if (from > length || known.some((byte, at) => byte !== bytes[at])) return 'rewritten log';
    const fresh = bytes.subarray(known.length);
    if (ticks > this.clock.ceiling) return 'fast clock';
    if (length + fresh.length > SPARE_BYTES + BYTES_A_TICK * this.clock.ceiling)
      return 'too many moves';
    if (!canFollow(log, fresh, this.#playerAt(seat).tick, ticks)) return 'broken log';
    for (const entry of new Log(fresh).entries()) {
      const tick = lastTick + entry.tick;
      const foul = this.#tickTo(seat, tick);
      if (foul || this.#playerAt(seat).tick < tick || isOver(this.recording.game)) return foul;
      const wrong = this.#enter(seat, entry);
      if (wrong) return wrong;
    }
    return this.#tickTo(seat, ticks);
  }

  #playerAt(seat: number) {
    return this.recording.game.players[seat];
  }

  #nextAttackOn(seat: number): Attack | undefined {
    const { game } = this.recording;
    return isInRound(game, seat) ? game.match?.garbage[seat].inFlight.at(0) : undefined;
  }

  #tickTo(seat: number, until: number): Foul | null {
    while (this.#playerAt(seat).tick < until) {
      const attack = this.#nextAttackOn(seat);
      const deadline = (attack && this.#deadlines.get(attack)) ?? Infinity;
      if (this.#playerAt(seat).tick >= deadline) return 'ignored attack';
      if (!this.recording.followTick(seat, this.report)) break;
    }
    return null;
  }

  #enter(seat: number, entry: Entry): Foul | null {
    const { recording, report } = this;
    const { match } = recording.game;
    const { tick, pieces } = this.#playerAt(seat);
    if (entry.kind === 'presence' || entry.kind === 'receiveNext') return 'impossible move';
    // The client had not yet heard that the round was over. Such an entry does nothing.
    if (match && !isPlayingRound(match, tick)) {
      recording.followEntry(seat, entry);
      return null;
    }
    const isOutOfOrder = entry.kind === 'receive' && entry.value !== this.#nextAttackOn(seat)?.from;
    const isOwnChoice = entry.kind === 'target' && !this.aiming.accept(seat, entry.value ?? seat);
    if (isOutOfOrder || isOwnChoice || !recording.enter(seat, entry, report))
      return 'impossible move';
    if (this.#playerAt(seat).pieces === pieces) return null;
    const locks = [...this.#locks[seat].filter((each) => each > tick - BURST_TICKS), tick];
    this.#locks[seat] = locks;
    return locks.length > BURST_PIECES ? 'too many pieces' : null;
  }
}
