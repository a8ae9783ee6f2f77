import type { Placement } from '../bots/bot.ts';
import type { Kind, Piece } from '../engine/lines/piece.ts';
import { WELL_HEIGHT } from '../engine/lines/player.ts';
import { FallingPiece } from './falling-piece.ts';
import { GarbageQueue, type Traffic } from './garbage.ts';
import { gravityAt } from './growth.ts';
import { HeldSides, type Side } from './held-sides.ts';
import { INSTANT_SDF, type Options } from './options.ts';
import type { Arrival, KeyEvent } from './recording.ts';
import { afterLock, emptyWell, type Well } from './well.ts';

const SIDES = new Map<string, Side>([
  ['moveLeft', -1],
  ['moveRight', 1],
]);
const QUARTERS = new Map([
  ['rotateCW', 1],
  ['rotate180', 2],
  ['rotateCCW', 3],
]);

/** In rows a frame. A soft drop multiplies at least this much gravity, and an instant one falls so fast. */
const LEAST_SOFT_GRAVITY = 0.05;
const INSTANT_GRAVITY = 400;
/** For so many steps of time after a piece has locked by itself, `safelock` ignores a hard drop. */
const SAFE_STEPS = 7;
const DROP_POINTS = { soft: 1, hard: 2 };

/** A seat as it stood from `time` on, which is in frames and has a fraction. */
export interface Moment {
  time: number;
  well: Well;
  /** Where the piece in play entered. */
  piece: Piece;
  traffic: Traffic;
}

export interface PlayedMove {
  start: Moment;
  placement: Placement;
  lockFrame: number;
  /** The sideways and turning keys that went down for the piece that locked. */
  presses: number;
}

/** Plays one seat from its key presses, and notes each placement and each change that a rival could see. */
export class Player {
  readonly moves: PlayedMove[] = [];
  readonly moments: Moment[] = [];
  readonly garbage: GarbageQueue;
  well: Well;
  frame = 0;
  /** Why the seat plays no more, if it has stopped by itself. */
  stop?: 'toppedOut' | 'finished';
  readonly #sides: HeldSides;
  readonly #down = new Set<string>();
  #falling!: FallingPiece;
  #entry!: Piece;
  #start!: Moment;
  #subframe = 0;
  #safeSteps = 0;
  #presses = 0;

  constructor(
    private readonly options: Options,
    private readonly sequence: readonly Kind[],
    date: number,
  ) {
    this.garbage = new GarbageQueue(options, date);
    this.#sides = new HeldSides(options.handling);
    this.well = emptyWell(options);
    this.#beginMove();
  }

  endFrame(): void {
    const frames = 1 - this.#subframe;
    this.#subframe = 1;
    this.#pass(frames);
    this.#subframe = 0;
    this.frame++;
  }

  receive(arrival: Arrival): void {
    this.garbage.receive(arrival);
    this.#note();
  }

  key({ key, isDown, subframe, isCharged }: KeyEvent): void {
    if (subframe > this.#subframe) {
      const frames = subframe - this.#subframe;
      this.#subframe = subframe;
      this.#pass(frames);
    }
    if (this.stop) return;
    const side = SIDES.get(key);
    if (isDown) this.#down.add(key);
    else this.#down.delete(key);
    if (side && isDown) {
      this.#presses++;
      this.#sides.press(side, isCharged);
      this.#falling.shift(side, this.#isGravityInstant);
    } else if (side) this.#sides.release(side);
    else if (isDown) this.#press(key);
  }

  #press(key: string): void {
    const quarters = this.#quartersOf(key);
    if (quarters > 0) {
      this.#presses++;
      this.#turn(quarters);
    } else if (key === 'hold') this.#hold();
    else if (key === 'hardDrop' && this.options.allow_harddrop && this.#safeSteps === 0) {
      const from = this.#falling.piece.y;
      this.#falling.land();
      this.#scoreDrop(from, DROP_POINTS.hard);
      this.#lock();
    }
  }

  #quartersOf(key: string): number {
    const quarters = QUARTERS.get(key) ?? 0;
    return quarters === 2 && !this.options.allow180 ? 0 : quarters;
  }

  #turn(quarters: number): void {
    if (this.#falling.turn(quarters) && this.#falling.isAtWall) this.#sides.cut();
  }

  get #gravity(): number {
    return gravityAt(this.options, this.well.level, this.frame);
  }

  /** Whether the piece lands after every sideways step. */
  get #isGravityInstant(): boolean {
    const { handling, gravitymay20g } = this.options;
    const gravity = this.#gravity;
    if (gravitymay20g && gravity > WELL_HEIGHT) return true;
    const isFast = handling.sdf === INSTANT_SDF || gravity * handling.sdf > WELL_HEIGHT;
    return this.#down.has('softDrop') && handling.may20g && isFast;
  }

  #rowsIn(frames: number): number {
    const { sdf } = this.options.handling;
    const rows = this.#gravity * frames;
    if (!this.#down.has('softDrop')) return rows;
    // The least speed is for each step of time, however short that is.
    return sdf === INSTANT_SDF
      ? INSTANT_GRAVITY * frames
      : Math.max(rows, LEAST_SOFT_GRAVITY) * sdf;
  }

  /** One step of time: from one key event to the next, or to the end of the frame. */
  #pass(frames: number): void {
    const falling = this.#falling;
    for (let steps = this.#sides.stepsIn(frames); steps > 0; steps--)
      falling.shift(this.#sides.side, this.#isGravityInstant);
    this.#safeSteps = Math.max(0, this.#safeSteps - 1);

    const from = falling.piece.y;
    let rows = this.#rowsIn(frames) + falling.stallingGravity * frames;
    while (rows > 0 && falling.sink(Math.min(1, rows))) rows--;
    if (this.#down.has('softDrop')) this.#scoreDrop(from, DROP_POINTS.soft);
    if (rows <= 0 && !(falling.isOutOfResets && falling.isResting && from === falling.piece.y))
      return;
    falling.rested += frames;
    if (falling.rested <= this.options.locktime && !falling.isOutOfResets) return;
    if (this.options.handling.safelock) this.#safeSteps = SAFE_STEPS;
    this.#lock();
  }

  #scoreDrop(fromRow: number, pointsARow: number): void {
    const rows = fromRow - this.#falling.piece.y;
    if (rows > 0) this.well = { ...this.well, score: this.well.score + rows * pointsARow };
  }

  #lock(): void {
    const { options, frame, well } = this;
    const { blocks, spin, isAtWall } = this.#falling;
    const placement = { hold: well.holdSpent, blocks, spin };
    this.moves.push({ start: this.#start, placement, lockFrame: frame, presses: this.#presses });
    this.well = afterLock(well, { blocks, spin, frame }, this.garbage, options);
    const { streak, counts } = this.well;
    const isAbove = streak === 0 && blocks.every(({ y }) => y >= WELL_HEIGHT);
    if (isAtWall) this.#sides.cut();
    if (options.objective_type === 'lines' && counts.lines >= options.objective_count)
      this.stop = 'finished';
    else if (isAbove && !options.nolockout) this.stop = 'toppedOut';
    else this.#beginMove();
  }

  #beginMove(): void {
    if (!this.#enter(this.#deal())) return;
    this.#start = this.#note();
    const holdsAtOnce = this.options.handling.ihs === 'hold' && this.#down.has('hold');
    if (!holdsAtOnce || !this.#hold()) this.#applyHeldKeys();
  }

  #hold(): boolean {
    const { hold, holdSpent } = this.well;
    if (holdSpent || !this.options.display_hold) return false;
    const { piece, isAtWall } = this.#falling;
    if (isAtWall) this.#sides.cut();
    this.well = { ...this.well, hold: piece.kind, holdSpent: true };
    if (this.#enter(hold ?? this.#deal())) {
      this.#note();
      this.#applyHeldKeys();
    }
    return true;
  }

  #deal(): Kind {
    const { dealt } = this.well;
    this.well = { ...this.well, dealt: dealt + 1 };
    return this.sequence[dealt];
  }

  /** Tells whether the piece fits. After a clear it may enter above the stack. */
  #enter(kind: Kind): boolean {
    const falling = new FallingPiece(kind, this.well.field, this.options);
    if (this.options.clutch && this.well.streak > 0) falling.climbOut();
    this.#falling = falling;
    this.#entry = falling.piece;
    this.#presses = 0;
    if (!falling.fitsAt(0, 0)) this.stop = 'toppedOut';
    return !this.stop;
  }

  #applyHeldKeys(): void {
    const keys = this.options.handling.irs === 'hold' ? [...this.#down] : [];
    const quarters = keys.reduce((sum, key) => sum + this.#quartersOf(key), 0) % 4;
    if (quarters > 0) this.#turn(quarters);
    if (this.#isGravityInstant) this.#falling.land();
  }

  #note(): Moment {
    const time = this.frame + this.#subframe;
    const moment = { time, well: this.well, piece: this.#entry, traffic: this.garbage.traffic };
    this.moments.push(moment);
    return moment;
  }
}
