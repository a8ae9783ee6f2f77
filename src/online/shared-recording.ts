import { isOver, type Report } from '../engine/game.ts';
import { Recording } from '../engine/history/recording.ts';
import { firstMoment, stepsOf, type Moment } from '../engine/history/replay.ts';
import { READY_TICKS } from '../engine/match/rounds.ts';
import { sumOf } from '../engine/table.ts';
import type { Orders } from '../formats/online/news.ts';

/** A recording whose seats are played on different devices, and so are seldom level. */
export class SharedRecording extends Recording {
  /** The referee's, for the seat that is played here. */
  orders?: Orders;

  /** The moment at which the round was dealt, unless it is the first. */
  #roundStart?: Moment;

  override tick(report?: Report, seats: number[] = []): void {
    const wasDecided = this.#isRoundDecided;
    super.tick(report, seats);
    for (const seat of seats) {
      const target = this.#ordersFor(seat)?.[0];
      if (target !== undefined) this.enter(seat, { kind: 'target', value: target }, report);
    }
    this.#afterTick(wasDecided);
  }

  override followTick(seat: number, report?: Report): boolean {
    const wasDecided = this.#isRoundDecided;
    const hasTicked = super.followTick(seat, report);
    this.#afterTick(wasDecided);
    return hasTicked;
  }

  /** Who sent the next attack that the referee has delivered and the seat has not received. */
  nextSender(seat: number): number | undefined {
    const [, first = 0, ...senders] = this.#ordersFor(seat) ?? [];
    const exchanges = this.game.match?.garbage[seat].exchanges ?? [];
    return senders[sumOf(exchanges.map(({ received }) => received)) - first];
  }

  protected override takeAttacks(seat: number): void {
    let value;
    do value = this.nextSender(seat);
    while (value !== undefined && this.enter(seat, { kind: 'receive', value }));
  }

  #ordersFor(seat: number) {
    return this.orders?.round === this.game.match?.round ? this.orders?.seats.at(seat) : undefined;
  }

  get #isRoundDecided(): boolean {
    return typeof this.game.match?.endTick === 'number';
  }

  #afterTick(wasDecided: boolean): void {
    if (wasDecided === this.#isRoundDecided) return;
    if (!wasDecided) return this.#takeBackOverrun();
    const start = structuredClone({ game: this.game, marks: this.logs.map(({ end }) => end) });
    const tick = (start.game.match?.startTick ?? 0) - READY_TICKS;
    for (const player of start.game.players) player.tick = tick;
    this.#roundStart = start;
  }

  /**
   * A seat that hears late of the last top-out has played on past the end of the round. Those moves
   * must not count, or its totals would differ from the replay's, so the round is worked out again from
   * the logs. The entries stay where they are: they fall between rounds, where they do nothing.
   */
  #takeBackOverrun(): void {
    const { players, match, setup } = this.game;
    const endTick = match?.endTick;
    if (typeof endTick !== 'number') return;
    const hasOverrun = players.some(
      ({ tick }, seat) => tick > endTick || this.logs[seat].end.tick === endTick,
    );
    if (!hasOverrun) return;
    const ending = this.#roundStart ?? firstMoment(setup);
    // Entries at the last tick itself were made after it.
    for (const { game } of stepsOf({ setup, logs: this.logs, ticks: endTick }, ending))
      if (game.match?.endTick !== null) break;
    if (isOver(ending.game)) return this.rewind(ending);
    this.game = ending.game;
    this.game.players.forEach((player, seat) => {
      player.tick = players[seat].tick;
      if (players[seat].isAway) player.isAway = true;
      else delete player.isAway;
    });
  }
}
