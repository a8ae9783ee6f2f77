import { isTurn, type Action } from '../engine/action.ts';
import type { GameEvent } from '../engine/events.ts';
import { EMPTY, type Block, type Field } from '../engine/field.ts';
import { remainingOf, startGame, type Game } from '../engine/game.ts';
import { LOGIC } from '../engine/logic.ts';
import type { GameRunner } from './game-runner.ts';

const SPLITS = 4;

/** What is counted of a game beyond what its rules count. */
export interface Totals {
  presses: number;
  /** In a race: the pieces that took more presses than they needed, and the tick of each split. */
  faults: number;
  splits: number[];
}

interface Watched {
  seat: number;
  isRace: boolean;
  /** Those of the game under way, to be added to in place. */
  totals(): Totals | undefined;
}

const isOpenAbove = (field: Field, { x, y }: Block) =>
  field.slice(y).every((row) => row[x] === EMPTY);

/** Counts one seat's presses and, in a race, its finesse faults and splits. */
export class Statistics {
  /** As the piece found it: by the time that a lock is reported, its rows have gone. */
  #field: Field = [];
  #steeringPresses = 0;
  #wasSoftDropped = false;

  constructor(
    private readonly runner: GameRunner,
    private readonly watched: Watched,
  ) {
    this.#beginPiece();
    runner.subscribe({
      event: (event, seat) => seat === watched.seat && this.#notice(event),
      jump: () => this.#beginPiece(),
    });
  }

  /** To be called just before each deliberate press is sent. */
  countPress(action: Action): void {
    const totals = this.watched.totals();
    if (!totals || this.runner.status !== 'playing') return;
    totals.presses++;
    if (action === 'left' || action === 'right' || isTurn(action)) this.#steeringPresses++;
  }

  #beginPiece(): void {
    this.#field = this.runner.game?.players[this.watched.seat].field ?? [];
    this.#steeringPresses = 0;
    this.#wasSoftDropped = false;
  }

  #notice(event: GameEvent): void {
    if (event.type === 'spawn' || event.type === 'hold') this.#beginPiece();
    if (event.type === 'lower') this.#wasSoftDropped = true;
    if (event.type !== 'lock' || !this.watched.isRace) return;
    const { game } = this.runner;
    const totals = this.watched.totals();
    if (!game || !totals) return;
    if (this.#isFault(event.blocks, game)) totals.faults++;
    this.#noteSplits(totals, game);
  }

  #isFault(blocks: Block[], { players }: Game): boolean {
    // Tucks and spins take presses that an open field would not.
    if (this.#wasSoftDropped || !blocks.every((block) => isOpenAbove(this.#field, block))) {
      return false;
    }
    const fewest = LOGIC[players[this.watched.seat].game].fewestPresses?.(blocks);
    return fewest !== undefined && this.#steeringPresses > fewest;
  }

  #noteSplits({ splits }: Totals, game: Game): void {
    const { seat } = this.watched;
    const goal = remainingOf(startGame(game.setup), seat) ?? 0;
    const passed = Math.floor(((goal - (remainingOf(game, seat) ?? 0)) * SPLITS) / goal);
    while (splits.length < passed) splits.push(game.players[seat].tick);
  }
}

/** Ticks behind (+) or ahead of (-) the best game at the last split. */
export function paceGap({ splits }: Totals, best: Totals): number | null {
  const last = splits.length - 1;
  return last >= 0 && last < best.splits.length ? splits[last] - best.splits[last] : null;
}
