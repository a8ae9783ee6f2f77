import type { Spin } from '../engine/events.ts';
import { moved, type Block, type Field } from '../engine/field.ts';
import {
  blocksOfPiece,
  fits,
  turned,
  type Kind,
  type Piece,
  type RotationSystem,
} from '../engine/lines/piece.ts';
import { LEAGUE, SRS } from '../engine/lines/srs.ts';
import type { Options } from './options.ts';
import { spinAfter } from './spin.ts';

const IN_PLACE = [[0, 0]] as const;

const SYSTEMS: Record<Options['kickset'], RotationSystem> = {
  'SRS+': LEAGUE,
  // Here a half turn of the I does not kick.
  SRS: {
    ...SRS,
    kicks: {
      ...SRS.kicks,
      I: { ...SRS.kicks.I, NS: IN_PLACE, SN: IN_PLACE, EW: IN_PLACE, WE: IN_PLACE },
    },
  },
};

/** A piece enters a row higher than in the engine, and near the bottom of that row. */
const ENTRY = { row: SRS.spawn.y + 1, fraction: 0.04 };
/** A kick leaves the piece near the top of its row. */
const FRACTION_AFTER_KICK = 0.9;
/** Heights are rounded to millionths of a row. */
const PARTS = 1e6;
/** After this many turns beyond the lock resets, stalling by kicks stops working. */
const SPARE_TURNS = 15;

/** The piece in play. Its height has a fraction, on which the moment of each step down depends. */
export class FallingPiece {
  piece: Piece;
  spin: Spin = 'none';
  /** Whether its last sideways step was blocked. */
  isAtWall = false;
  /** Frames that it has rested since it last moved by hand. */
  rested = 0;
  readonly #system: RotationSystem;
  #height = ENTRY.row + ENTRY.fraction;
  #lowestRow = ENTRY.row;
  /** Moves and turns since it was last on a new lowest row. */
  #resets = 0;
  #turnsOnRow = 0;
  #turns = 0;

  constructor(
    kind: Kind,
    private readonly field: Field,
    private readonly options: Options,
  ) {
    this.#system = SYSTEMS[options.kickset];
    this.piece = { kind, facing: 0, x: SRS.spawn.x, y: ENTRY.row };
  }

  get blocks(): Block[] {
    return blocksOfPiece(this.#system, this.piece);
  }

  get isResting(): boolean {
    return !this.fitsAt(0, -1);
  }

  get isOutOfResets(): boolean {
    return !this.options.infinite_movement && this.#resets >= this.options.lockresets;
  }

  /** Rows a frame that are added to gravity, so that nobody can turn on one row for ever. */
  get stallingGravity(): number {
    return Math.max(0, this.#excessOf(this.#turnsOnRow)) / 2;
  }

  #excessOf(turns: number): number {
    return this.options.infinite_movement ? 0 : turns - this.options.lockresets - SPARE_TURNS;
  }

  fitsAt(dx: number, dy: number): boolean {
    return fits(this.#system, this.field, moved(this.piece, dx, dy));
  }

  /** Lifts a piece that has entered inside the stack to the first row where it fits, if any. */
  climbOut(): void {
    const rows = this.field.findIndex((_, dy) => this.fitsAt(0, dy));
    if (rows <= 0) return;
    this.piece = moved(this.piece, 0, rows);
    this.#height += rows;
    this.#lowestRow += rows;
  }

  /** Lowers it by up to one row, and tells whether there was room. */
  sink(rows: number): boolean {
    if (this.isResting) return false;
    const height = Math.round((this.#height - rows) * PARTS) / PARTS;
    // The line between two rows belongs to the lower one.
    this.#height = Number.isInteger(height) ? height - 1 / PARTS : height;
    this.piece = { ...this.piece, y: Math.floor(this.#height) };
    this.spin = 'none';
    if (this.piece.y < this.#lowestRow) {
      this.#lowestRow = this.piece.y;
      this.#resets = this.#turnsOnRow = 0;
    }
    return true;
  }

  land(): void {
    while (this.sink(1));
  }

  /** `lands` drops it after the step, as instant gravity does. */
  shift(dx: number, lands: boolean): void {
    this.isAtWall = !this.fitsAt(dx, 0);
    if (this.isAtWall) return;
    this.piece = moved(this.piece, dx, 0);
    this.spin = 'none';
    this.#resets++;
    if (lands) this.land();
    if (!this.isOutOfResets) this.rested = 0;
  }

  turn(quarters: number): boolean {
    const turn = turned(this.#system, this.field, this.piece, quarters);
    if (!turn) return false;
    const keepsFraction = turn.kick === 0 || this.#excessOf(this.#turns) > 0;
    this.#height = keepsFraction
      ? this.#height + (turn.piece.y - this.piece.y)
      : turn.piece.y + FRACTION_AFTER_KICK;
    this.spin = spinAfter(this.field, this.piece, turn, this.options.spinbonuses);
    this.piece = turn.piece;
    this.#resets++;
    this.#turnsOnRow++;
    this.#turns++;
    if (!this.isOutOfResets) this.rested = 0;
    return true;
  }
}
