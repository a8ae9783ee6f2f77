import type { Action } from '../action.ts';
import { tick, ticksOf, tickSeat, type Game, type Report } from '../game.ts';
import { dueAttack } from '../match/attacks.ts';
import { Log, type Step } from './log.ts';
import { apply, type Moment, type Replay } from './replay.ts';

/** A game in progress, with the log of each seat that led to it. */
export class Recording {
  /** Called after each action that changed something, and each tick. */
  onStep?: () => void;

  constructor(
    public game: Game,
    readonly logs = game.players.map(() => new Log()),
  ) {}

  get replay(): Replay {
    return { setup: this.game.setup, logs: this.logs, ticks: ticksOf(this.game) };
  }

  /** For a seat that is played here. Only an action that changes something is logged. */
  act(seat: number, kind: Action, report?: Report): boolean {
    if (!this.enter(seat, { kind }, report)) return false;
    this.onStep?.();
    return true;
  }

  /** As `act`, for any kind of entry. */
  enter(seat: number, step: Step, report?: Report): boolean {
    const hasChanged = apply(this.game, seat, step, report);
    if (hasChanged) this.#log(seat, step);
    return hasChanged;
  }

  /** Plays a tick of the seats that are played here, and logs the attacks that have reached them. */
  tick(report?: Report, seats?: number[]): void {
    for (const seat of tick(this.game, report, seats)) this.takeAttacks(seat);
    this.onStep?.();
  }

  /** For a seat that is played elsewhere. Its log is copied whole, whatever the entry does here. */
  followEntry(seat: number, step: Step, report?: Report): void {
    this.#log(seat, step);
    apply(this.game, seat, step, report);
  }

  /** False if the seat has to wait for the others. */
  followTick(seat: number, report?: Report): boolean {
    return tickSeat(this.game, seat, report);
  }

  /** Goes back to an earlier moment, and forgets what the logs hold after it. */
  rewind({ game, marks }: Moment): void {
    this.game = structuredClone(game);
    this.logs.forEach((log, seat) => log.cut(marks[seat]));
  }

  protected takeAttacks(seat: number): void {
    for (let attack; (attack = dueAttack(this.game, seat));)
      this.enter(seat, { kind: 'receive', value: attack.from });
  }

  #log(seat: number, step: Step): void {
    this.logs[seat].append({ ...step, tick: this.game.players[seat].tick });
  }
}
