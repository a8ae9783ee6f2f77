import type { GameEvent } from '../../src/engine/events.ts';
import type { Game } from '../../src/engine/game.ts';
import { chooseTarget, type Aim } from '../../src/engine/match/aim.ts';
import { isInRound } from '../../src/engine/seat.ts';
import { sumOf } from '../../src/engine/table.ts';
import { TICKS_PER_SECOND } from '../../src/engine/time.ts';
import type { Orders } from '../../src/formats/online/news.ts';

/** Who is nearest the top changes all the time, and a target that did so too could not be followed. */
const LOOK_AGAIN_TICKS = 2 * TICKS_PER_SECOND;

/** Each new target is stored and sent to everyone, so one is kept for at least this long. */
const LEAST_TICKS = 15;
/** More than can be on their way to a seat that is not away. */
const MOST_OFFERED = 20;

interface Aimer {
  aim: Aim;
  lastAttacker?: number;
  /** The tick at which it is next given a target. */
  dueAt: number;
  changedAt: number;
}

/** Picks each seat's target, and says in what order its attacks are to be received. */
export class Aiming {
  /** By seat. A player's own log takes its target up when they hear of it. */
  targets: number[] = [];
  /** By seat: the targets that it has been given, and that its log has not yet taken up. */
  offered: number[][] = [];
  readonly #aimers: Aimer[];

  constructor(private readonly game: Game) {
    this.#aimers = game.players.map(() => ({
      aim: 'least',
      dueAt: Infinity,
      changedAt: -Infinity,
    }));
    this.#beginRound();
  }

  get orders(): Orders {
    const { game } = this;
    const seats = game.match?.garbage.map(({ exchanges, inFlight }, seat): Orders['seats'][0] => [
      this.targets[seat],
      sumOf(exchanges.map(({ received }) => received)),
      ...(isInRound(game, seat) ? inFlight.map(({ from }) => from) : []),
    ]);
    return { round: game.match?.round ?? 0, seats: seats ?? [] };
  }

  /** For a game that has been worked out again from its logs, which do not hold these. */
  restore({ seats }: Orders, offered: number[][]): void {
    this.offered = offered;
    this.game.match?.garbage.forEach((garbage, seat) => {
      const [target, , ...senders] = seats[seat];
      const left = garbage.inFlight;
      const next = (sender: number) =>
        left.splice(
          left.findIndex(({ from }) => from === sender),
          1,
        );
      garbage.inFlight = [...senders.flatMap(next), ...left];
      this.targets[seat] = target;
    });
  }

  /** Whether the seat may take this target up. It may have missed the ones before it. */
  accept(seat: number, target: number): boolean {
    const at = this.offered.at(seat)?.indexOf(target) ?? -1;
    this.offered.at(seat)?.splice(0, at + 1);
    return at >= 0;
  }

  choose(seat: number, aim: Aim): void {
    Object.assign(this.#aimers[seat], { aim, dueAt: 0 });
  }

  notice(event: GameEvent, seat: number): void {
    if (event.type === 'ready' && seat === 0) this.#beginRound();
    if (event.type !== 'attack') return;
    const hit = this.#aimers[event.to];
    hit.lastAttacker = seat;
    if (hit.aim === 'back') hit.dueAt = 0;
    this.#aimers[seat].dueAt = 0;
  }

  /** Tells whether anyone has a new target. */
  update(tick: number): boolean {
    const before = this.targets.join();
    const { game, targets } = this;
    const { match } = game;
    match?.garbage.forEach(({ isChaining }, seat) => {
      const aimer = this.#aimers[seat];
      // A whole chain goes to one target, for as long as that is in the round.
      const isDue = match.topOuts[targets[seat]] !== null || (aimer.dueAt <= tick && !isChaining);
      if (!isDue || !isInRound(game, seat)) return;
      if (Math.abs(tick - aimer.changedAt) < LEAST_TICKS) return;
      const target = chooseTarget(game, match, seat, { ...aimer, targets });
      if (target !== targets[seat]) {
        targets[seat] = target;
        aimer.changedAt = tick;
        this.offered[seat] = [...this.offered[seat], target].slice(-MOST_OFFERED);
      }
      aimer.dueAt = aimer.aim === 'top' ? tick + LOOK_AGAIN_TICKS : Infinity;
    });
    return targets.join() !== before;
  }

  #beginRound(): void {
    this.targets = this.game.match?.garbage.map(({ target }) => target) ?? [];
    this.offered = this.targets.map(() => []);
    for (const aimer of this.#aimers) aimer.dueAt = aimer.aim === 'least' ? Infinity : 0;
  }
}
