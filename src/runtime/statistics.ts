import { isTurn, type Action } from '../engine/action.ts';
import type { GameEvent } from '../engine/events.ts';
import { isOpenAbove, type Block, type Field } from '../engine/field.ts';
import { remainingOf, startGame, type Game } from '../engine/game.ts';
import { sectionTimesOf, type Grading } from '../engine/grades.ts';
import { LOGIC } from '../engine/logic.ts';
import { READY_TICKS, RESULT_TICKS } from '../engine/match/rounds.ts';
import { tickMsOf } from '../engine/rule-set.ts';
import { rulesAt } from '../engine/seat.ts';
import type { Setup } from '../engine/setup.ts';
import { TICK_MS, TICKS_PER_SECOND } from '../engine/time.ts';
import type { Counts } from '../engine/well.ts';
import type { GameRunner } from './game-runner.ts';

const SPLITS = 4;

/** What is counted of a game beyond what its rules count. */
export interface Totals {
  presses: number;
  /** The pieces that took more presses than they needed, and in a race the tick of each split. */
  faults: number;
  splits: number[];
}

interface StatisticsOptions {
  seat: number;
  isRace(): boolean;
  /** Finding a fault takes a search, so outside a race it is done only on request. */
  countsFaults?(): boolean;
  /** Is called at each finesse fault, with the number of presses that were needed. */
  onFault?(fewest: number): void;
  /** The totals of the game under way, which are updated in place. */
  totals(): Totals | undefined;
}

/** Counts one seat's presses, finesse faults and splits. */
export class Statistics {
  /** The field when the piece appeared. By the time that a lock is reported, its rows have gone. */
  #field: Field = [];
  #steeringPresses = 0;

  constructor(
    private readonly runner: GameRunner,
    private readonly options: StatisticsOptions,
  ) {
    this.#beginPiece();
    runner.subscribe({
      event: (event, seat) => seat === options.seat && this.#notice(event),
      jump: () => this.#beginPiece(),
    });
  }

  /** To be called just before each deliberate press is sent. */
  countPress(action: Action): void {
    const totals = this.options.totals();
    if (!totals || this.runner.status !== 'playing') return;
    totals.presses++;
    if (action === 'left' || action === 'right' || isTurn(action)) this.#steeringPresses++;
  }

  #beginPiece(): void {
    this.#field = this.runner.game?.players[this.options.seat].field ?? [];
    this.#steeringPresses = 0;
  }

  #notice(event: GameEvent): void {
    if (event.type === 'spawn' || event.type === 'hold') this.#beginPiece();
    if (event.type !== 'lock') return;
    const { game } = this.runner;
    const totals = this.options.totals();
    if (!game || !totals) return;
    const isJudged = this.options.isRace() || this.options.countsFaults?.();
    // Spins and tucks take presses that an open field would not.
    if (isJudged && !event.isSpin && isOpenAbove(this.#field, event.blocks))
      this.#noteFault(totals, event.blocks, game);
    this.#noteSplits(totals, game);
  }

  #noteFault(totals: Totals, blocks: Block[], game: Game): void {
    const { seat } = this.options;
    const player = game.players[seat];
    const fewest = LOGIC[player.game].fewestPresses?.(blocks, player, rulesAt(game, seat))?.length;
    if (fewest === undefined || this.#steeringPresses <= fewest) return;
    totals.faults++;
    this.options.onFault?.(fewest);
  }

  #noteSplits({ splits }: Totals, game: Game): void {
    const { seat } = this.options;
    const left = remainingOf(game, seat);
    if (left === undefined || !this.options.isRace()) return;
    const goal = remainingOf(startGame(game.setup), seat) ?? 0;
    const passed = Math.floor(((goal - left) * SPLITS) / goal);
    while (splits.length < passed) splits.push(game.players[seat].tick);
  }
}

/** Ticks behind (+) or ahead of (-) the best game at the last split. */
export function paceGap({ splits }: Totals, best: Totals): number | null {
  const last = splits.length - 1;
  return last >= 0 && last < best.splits.length ? splits[last] - best.splits[last] : null;
}

export const piecesASecond = (pieces: number, ticks: number): number =>
  ticks && (pieces * TICKS_PER_SECOND) / ticks;

export const attackAMinute = (attack: number, ticks: number): number =>
  ticks && (attack * 60 * TICKS_PER_SECOND) / ticks;

/** A seat's ticks, less the stillness between the rounds of a match. */
export function ticksInPlay({ players, match }: Game, seat: number): number {
  const { tick } = players[seat];
  if (!match) return tick;
  const playedUntil = match.endTick ?? Math.max(tick, match.startTick);
  return playedUntil - match.round * (RESULT_TICKS + READY_TICKS);
}

/** The share of the lines that quads have cleared. */
export const quadRateOf = ({ lines = 0, quads = 0 }: Counts): number =>
  lines && (4 * quads) / lines;

/** A game's ticks as sixtieths of a second, which is what times are written from. */
export const usualTicks = (setup: Setup, ticks: number): number =>
  Math.round((ticks * tickMsOf(setup)) / TICK_MS);

/** Ticks more (+) or fewer (-) than the best game took for the last section. */
export function sectionGap(grading?: Grading, best?: Grading): number | null {
  const [times, before] = [grading, best].map((each) => (each ? sectionTimesOf(each) : []));
  const last = times.length - 1;
  return last >= 0 && last < before.length ? times[last] - before[last] : null;
}
