import { WIDTH } from '../engine/lines/player.ts';
import { sumOf } from '../engine/table.ts';
import { capAt } from './growth.ts';
import type { Options } from './options.ts';
import { makeRoll, rollBelow, type Roll } from './random.ts';
import type { Arrival } from './recording.ts';

/** The game changed these two rules without noting it in its files, so the date has to tell. */
const OPENER_LENGTHENED = Date.UTC(2025, 1, 16);
const CANCELLING_MOVES_HOLE = Date.UTC(2025, 4, 6, 19);

/** What is left of one attack. */
export interface Waiting {
  arrival: Arrival;
  rows: number;
}

/** A seat's garbage at one moment. It never changes in place, so a moment can keep it. */
export interface Traffic {
  waiting: readonly Waiting[];
  /** The column of the next row to rise, once the first has been drawn. */
  hole: number | null;
  /** Each attack that has left, less what it has cancelled on its way. */
  sent: readonly number[];
  /** The number of attacks that have arrived. */
  received: number;
  cancelled: number;
}

/** The attacks on a seat and from it, and the holes of the rows that rise. */
export class GarbageQueue {
  traffic: Traffic = { waiting: [], hole: null, sent: [], received: 0, cancelled: 0 };
  /** The hole with which each attack began to rise. */
  readonly holes = new Map<Arrival, number>();
  readonly #roll: Roll;
  #isHoleFresh = false;
  #rowsSent = 0;

  constructor(
    private readonly options: Options,
    private readonly date: number,
  ) {
    this.#roll = makeRoll(options.seed);
  }

  get #rowsWaiting(): number {
    return sumOf(this.traffic.waiting.map(({ rows }) => rows));
  }

  #change(change: Partial<Traffic>): void {
    this.traffic = { ...this.traffic, ...change };
  }

  /** Chance may round an attack up, and it uses the generator of the holes. */
  round(rows: number): number {
    const fraction = rows % 1;
    const isUp = this.options.roundmode === 'rng' && fraction > 0 && this.#roll() < fraction;
    return Math.floor(rows) + Number(isUp);
  }

  /** An attack first cancels those of the seat's own that its sender had not seen yet. */
  receive(arrival: Arrival): void {
    const { passthrough, garbageabsolutecap } = this.options;
    const { waiting, received } = this.traffic;
    let { rows } = arrival;
    const sent = this.traffic.sent.map((own, at) => {
      const crossed = passthrough === 'limited' || at < arrival.seen ? 0 : Math.min(own, rows);
      rows -= crossed;
      return own - crossed;
    });
    if (garbageabsolutecap > 0) rows = Math.min(rows, garbageabsolutecap - this.#rowsWaiting);
    const added = rows > 0 ? [{ arrival, rows }] : [];
    this.#change({ sent, received: received + 1, waiting: [...waiting, ...added] });
  }

  /** Cancels what waits, and sends the rest. `piece` counts from 1. */
  attack(rows: number, piece: number): void {
    const openerPieces = this.options.openerphase - Number(this.date < OPENER_LENGTHENED);
    const isDouble = piece <= openerPieces && this.#rowsWaiting >= this.#rowsSent;
    const power = isDouble ? 2 * rows : rows;
    let cancelled = 0;
    while (cancelled < power && this.traffic.waiting.length > 0) {
      const taken = Math.min(power - cancelled, this.traffic.waiting[0].rows);
      cancelled += taken;
      if (this.#take(taken) && this.date > CANCELLING_MOVES_HOLE) this.#endAttack();
    }
    const left = Math.max(0, rows - cancelled);
    const { sent } = this.traffic;
    this.#rowsSent += left;
    this.#change({
      sent: left > 0 ? [...sent, left] : sent,
      cancelled: this.traffic.cancelled + cancelled,
    });
  }

  /** Takes off the rows that have waited long enough, and gives their holes in the order of rising. */
  rise(frame: number, mostRows: number): number[] {
    const holes: number[] = [];
    const cap = Math.min(capAt(this.options, frame), mostRows);
    while (holes.length < cap) {
      const arrival = this.traffic.waiting.at(0)?.arrival;
      if (!arrival || arrival.confirmed + this.options.garbagespeed > frame) break;
      let { hole } = this.traffic;
      const isMessy = hole !== null && this.#roll() < this.options.messiness_inner;
      if (hole === null || (isMessy && !this.#isHoleFresh)) hole = this.#moveHole();
      this.#isHoleFresh = false;
      holes.push(hole);
      if (!this.holes.has(arrival)) this.holes.set(arrival, hole);
      if (this.#take(1)) this.#endAttack();
    }
    return holes;
  }

  /** Takes rows off the oldest attack, and tells whether they were its last. */
  #take(taken: number): boolean {
    const [{ arrival, rows }, ...later] = this.traffic.waiting;
    this.#change({ waiting: rows > taken ? [{ arrival, rows: rows - taken }, ...later] : later });
    return rows === taken;
  }

  #endAttack(): void {
    if (this.#roll() >= this.options.messiness_change) return;
    this.#moveHole();
    this.#isHoleFresh = this.date > CANCELLING_MOVES_HOLE;
  }

  #moveHole(): number {
    const avoided = this.options.messiness_nosame ? this.traffic.hole : null;
    const drawn = rollBelow(this.#roll, avoided === null ? WIDTH : WIDTH - 1);
    const hole = avoided !== null && drawn >= avoided ? drawn + 1 : drawn;
    this.#change({ hole });
    return hole;
  }
}
