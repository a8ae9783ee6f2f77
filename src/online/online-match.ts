import { makeSetup } from '../catalogue/variant.ts';
import { isOver, outcomeOf, startGame } from '../engine/game.ts';
import { sliceOf } from '../engine/history/log-slice.ts';
import { Log } from '../engine/history/log.ts';
import { Recording } from '../engine/history/recording.ts';
import { rivalOf } from '../engine/match/match.ts';
import { MAX_LEAD_TICKS } from '../engine/match/rounds.ts';
import { TICK_MS } from '../engine/time.ts';
import type { Moves, PauseReason, Unstamped } from '../formats/online/messages.ts';
import {
  HOST,
  variantOf,
  winnerByStop,
  type MatchTerms,
  type Stop,
} from '../formats/online/terms.ts';
import type { SavedMatch } from '../formats/stored/room.ts';
import { GameRunner } from '../runtime/game-runner.ts';
import { LogSource } from '../runtime/log-source.ts';
import type { Totals } from '../runtime/statistics.ts';
import { Repeater } from './timing.ts';
import { hashOf, Referee } from './referee.ts';
import type { Clock } from './relay.ts';

export const MAX_SLICE_BYTES = 4000;
const MOVES_GAP_MS = 160;
/** Between packets to a rival who is not answering. */
const UNANSWERED_GAP_MS = 500;
const SILENCE_MS = 2000;
const CLAIM_AFTER_MS = 60_000;
const COUNTDOWN_MS = 1500;
/** The rival's well is shown up to this many ticks late, so that it moves evenly between packets. */
const MAX_LAG_TICKS = 20;
/** A well that is truly this far ahead of the other runs a little slower, until the clocks meet. */
const DRIFT_TICKS = 30;
const LEADER_SPEED = 0.9;

/** What a match that stands still is waiting for. */
export type Wait =
  'paused' | 'away' | 'relay' | 'silence' | 'rivalPaused' | 'rivalAway' | 'rivalUnheard';

const RIVAL_WAITS = {
  none: null,
  paused: 'rivalPaused',
  away: 'rivalAway',
  unheard: 'rivalUnheard',
} as const;
const CLAIMABLE: (Wait | null)[] = ['silence', 'rivalPaused', 'rivalAway'];

interface Connection {
  now: Clock;
  isConnected(): boolean;
  roundTrip(): number;
}

export function newMatch(start: MatchTerms): SavedMatch {
  const game = startGame(makeSetup(variantOf(start.terms, HOST), { seed: start.seed }));
  return { start, stop: null, game, logs: [new Log(), new Log()], presses: 0, faults: 0 };
}

/** One player's side of a match: runs its own seat, follows the rival's, and stops and starts with it. */
export class OnlineMatch {
  readonly runner = new GameRunner();
  readonly start: MatchTerms;
  readonly totals: Totals;
  readonly recording: Recording;
  stop: Stop | null;
  /** Set while the player cannot see the match, which is so until its screen says otherwise. */
  isAway = true;
  isPaused = false;
  wait: Wait | null = 'away';
  /** The length of the latest countdown. */
  countdownMs = COUNTDOWN_MS;

  readonly #rival: LogSource;
  readonly #referee: Referee;
  readonly #sending: Repeater;
  #heard = { at: -Infinity, pause: 'none' as PauseReason, has: 0 };
  #lastPauseReason: PauseReason = 'away';
  #lastNews = '';
  #waitingSince = Infinity;

  constructor(
    { start, stop, game, logs, presses, faults }: SavedMatch,
    private readonly seat: number,
    private readonly connection: Connection,
  ) {
    const { runner } = this;
    const rival = rivalOf(seat);
    this.start = start;
    this.stop = stop;
    this.totals = { presses, faults, splits: [] };
    this.recording = new Recording(game, logs);
    this.#sending = new Repeater(connection.now);
    this.#referee = new Referee(this.recording, rival);
    this.#rival = new LogSource(
      new Log(logs[rival].bytes()),
      game.players[rival].tick,
      MAX_LAG_TICKS,
    );
    this.#rival.mayStep = (entry) => {
      if (!this.hasEnded && !this.#referee.allows(entry)) this.halt('mismatch');
      return !this.hasEnded;
    };
    runner.pausesOnStall = false;
    runner.speed = () => (this.#trueLead > DRIFT_TICKS ? LEADER_SPEED : 1);
    runner.load(this.recording);
    runner.attach(rival, this.#rival);
    runner.subscribe({
      // A pause that the match did not call for is the player's own.
      status: (status) => (this.isPaused ||= status === 'paused' && !this.wait && !this.isAway),
    });
  }

  get saved(): SavedMatch {
    const { start, stop, recording, totals } = this;
    const { presses, faults } = totals;
    return { start, stop, game: recording.game, logs: recording.logs, presses, faults };
  }

  get hasEnded(): boolean {
    return this.stop !== null || isOver(this.recording.game);
  }

  /** Null while it goes on, and after a mismatch. */
  get winner(): number | null {
    if (this.stop) return winnerByStop(this.stop);
    return [0, 1].find((seat) => outcomeOf(this.recording.game, seat) === 'finished') ?? null;
  }

  /** By seat, the matches won, with this one counted. */
  get series(): number[] {
    return this.start.series.map((wins, seat) => wins + Number(seat === this.winner));
  }

  /** Whether the rival has kept the match waiting for long. */
  get isOverdue(): boolean {
    return this.connection.now() - this.#waitingSince >= CLAIM_AFTER_MS;
  }

  /**
   * A player who has topped out cannot claim, having perhaps lost already on the rival's device.
   */
  get canClaim(): boolean {
    const { match } = this.recording.game;
    const isUndecided = match?.endTick === null && match.topOuts[this.seat] !== null;
    return this.isOverdue && !isUndecided;
  }

  keepWaiting(): void {
    this.#waitingSince = this.connection.now();
  }

  /** Ends the match where it stands. One that has ended keeps its result. */
  halt(reason: Stop['reason'], by = this.seat): void {
    if (this.hasEnded) return;
    this.stop = { reason, by };
    this.runner.pause();
  }

  hear(moves: Moves): void {
    if (moves.match !== this.start.number) return;
    this.#heard = { at: this.connection.now(), pause: moves.pause, has: moves.has };
    if (this.hasEnded) return;
    const taken = this.#rival.add(moves.slice);
    // The rival can have more of our log than we do only if storage failed before a reload.
    const isLogLost = moves.has > this.recording.logs[this.seat].end.length;
    if (taken === 'impossible' || isLogLost) return this.halt('mismatch');
    if (taken === 'early') return;
    this.#referee.expect(moves);
    if (moves.isUrgent) this.#rival.hurry();
  }

  /** Follows the rival, and stops or starts the clock. */
  update(): void {
    const { runner, seat } = this;
    const now = this.connection.now();
    const pause = this.#pauseReason;
    const { players } = this.recording.game;
    const lead = players[seat].tick - players[rivalOf(seat)].tick;
    if (lead > MAX_LEAD_TICKS - MAX_LAG_TICKS) this.#rival.hurry();
    this.#rival.play(runner, rivalOf(seat), now);

    this.wait = this.hasEnded ? null : this.#waitFor(pause);
    this.#waitingSince = CLAIMABLE.includes(this.wait)
      ? Math.min(this.#waitingSince, now)
      : Infinity;
    if (this.wait) runner.pause();
    else if (!this.hasEnded && !runner.isLive) this.#countDown(now);
    this.#lastPauseReason = pause;
  }

  /** The moves to send now, if any are due. `isBusy` leaves out those that bring nothing urgent. */
  takeMoves(isBusy: boolean): Unstamped<Moves> | null {
    const { seat } = this;
    const { game, logs } = this.recording;
    const { match, players } = game;
    const pause = this.hasEnded ? 'none' : this.#pauseReason;
    const news = JSON.stringify([
      match?.round,
      match?.garbage[seat].sent.length,
      match?.topOuts,
      match?.endTick,
    ]);
    const gap = isBusy ? Infinity : this.#isHearing ? MOVES_GAP_MS : UNANSWERED_GAP_MS;
    if (!this.#sending.sendsNow(gap, pause + news)) return null;
    const isUrgent = news !== this.#lastNews;
    this.#lastNews = news;
    // Until the rival has said how much it has, as after a reload, there is no use in sending any.
    const from = this.#heard.at === -Infinity ? Infinity : this.#heard.has;
    const slice = sliceOf(logs[seat], players[seat].tick, from, MAX_SLICE_BYTES);
    const isWhole = slice.from + slice.bytes.length === logs[seat].end.length;
    const hash = isWhole ? hashOf(game, seat) : '';
    const has = this.#rival.log.end.length;
    return { kind: 'moves', match: this.start.number, pause, has, slice, hash, isUrgent };
  }

  get #isHearing(): boolean {
    return this.connection.isConnected() && this.connection.now() - this.#heard.at < SILENCE_MS;
  }

  get #pauseReason(): PauseReason {
    if (this.isAway) return 'away';
    if (this.isPaused) return 'paused';
    return this.#isHearing ? 'none' : 'unheard';
  }

  /**
   * How many ticks this seat is ahead of the rival, allowing for the time that its news takes to
   * come.
   */
  get #trueLead(): number {
    const { connection } = this;
    const unseenMs = connection.now() - this.#heard.at + connection.roundTrip() / 2;
    return this.recording.game.players[this.seat].tick - this.#rival.ticks - unseenMs / TICK_MS;
  }

  #waitFor(pause: PauseReason): Wait | null {
    if (pause === 'none') return RIVAL_WAITS[this.#heard.pause];
    if (pause === 'unheard') return this.connection.isConnected() ? 'silence' : 'relay';
    return pause;
  }

  /**
   * Starts a countdown that ends when the two wells can go on level. It is longer for the seat that
   * is ahead, and for the player who was last to be ready, whose news has yet to reach the other.
   */
  #countDown(now: number): void {
    const lead = Math.max(0, this.recording.game.players[this.seat].tick - this.#rival.ticks);
    const travelMs = this.#lastPauseReason === 'none' ? 0 : this.connection.roundTrip() / 2;
    this.countdownMs = COUNTDOWN_MS + Math.min(lead, MAX_LEAD_TICKS) * TICK_MS + travelMs;
    this.runner.start(now, this.countdownMs);
  }
}
