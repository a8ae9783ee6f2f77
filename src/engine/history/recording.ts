import type { Action } from '../action.ts';
import { act, isOver, tick, ticksOf, tickSeat, type Game, type Report } from '../game.ts';
import { receiveAll } from '../match/attacks.ts';
import { Log, type Entry } from './log.ts';
import { apply, firstMoment, stepsOf, type Moment, type Replay } from './replay.ts';

/** A game in progress, with the log of each seat that led to it. */
export class Recording {
  /** Called after each action that changed something, and each tick. */
  onStep?: () => void;

  /** In a match, the moment at which the round was dealt, if that was seen here. */
  #roundStart?: Moment;

  constructor(
    public game: Game,
    readonly logs = game.players.map(() => new Log()),
  ) {}

  get replay(): Replay {
    return { setup: this.game.setup, logs: this.logs, ticks: ticksOf(this.game) };
  }

  /** For a seat that is played here. Only an action that changes something is logged. */
  act(seat: number, action: Action, report?: Report): boolean {
    if (!act(this.game, seat, action, report)) return false;
    this.#log(seat, action);
    this.onStep?.();
    return true;
  }

  /** Plays a tick of the seats that are played here, and logs the attacks that have reached them. */
  tick(report?: Report, seats?: number[]): void {
    const wasDecided = this.#isRoundDecided;
    for (const seat of tick(this.game, report, seats)) {
      for (let left = receiveAll(this.game, seat); left > 0; left--) this.#log(seat, 'receive');
    }
    this.#afterTick(wasDecided);
    this.onStep?.();
  }

  /** For a seat that is played elsewhere. Its log is copied whole, whatever the entry does here. */
  followEntry(seat: number, kind: Entry['kind'], report?: Report): void {
    apply(this.game, seat, kind, report);
    this.#log(seat, kind);
  }

  /** False if the seat has to wait for its rival. */
  followTick(seat: number, report?: Report): boolean {
    const wasDecided = this.#isRoundDecided;
    const hasTicked = tickSeat(this.game, seat, report);
    this.#afterTick(wasDecided);
    return hasTicked;
  }

  /** Goes back to an earlier moment, and forgets what the logs hold after it. */
  rewind({ game, marks }: Moment): void {
    this.game = structuredClone(game);
    this.logs.forEach((log, seat) => log.cut(marks[seat]));
  }

  get #isRoundDecided(): boolean {
    return typeof this.game.match?.endTick === 'number';
  }

  #afterTick(wasDecided: boolean): void {
    if (wasDecided === this.#isRoundDecided) return;
    if (!wasDecided) return this.#takeBackOverrun();
    this.#roundStart = structuredClone({ game: this.game, marks: this.logs.map(({ end }) => end) });
  }

  #log(seat: number, kind: Entry['kind']): void {
    this.logs[seat].append({ tick: this.game.players[seat].tick, kind });
  }

  /**
   * A seat that hears late of its rival's top-out has played on past the end of the round. Those
   * moves must not count, or the two devices would disagree, so the round is worked out again from
   * the logs. The entries stay where they are: they fall between rounds, where they do nothing.
   */
  #takeBackOverrun(): void {
    const { players, match } = this.game;
    const endTick = match?.endTick;
    if (typeof endTick !== 'number') return;
    const hasOverrun = players.some(
      ({ tick }, seat) => tick > endTick || this.logs[seat].end.tick === endTick,
    );
    if (!hasOverrun) return;
    const ending = this.#roundStart ?? firstMoment(this.game.setup);
    const steps = stepsOf({ ...this.replay, ticks: endTick }, ending);
    while (!steps.next().done);
    if (isOver(ending.game)) return this.rewind(ending);
    this.game = ending.game;
    this.game.players.forEach((player, seat) => (player.tick = players[seat].tick));
  }
}
