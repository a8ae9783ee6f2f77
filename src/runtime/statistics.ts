import { isTurn, type Action } from '../engine/action.ts';
import type { GameEvent } from '../engine/events.ts';
import { EMPTY, type Block, type Field } from '../engine/field.ts';
import { startGame, type Game } from '../engine/game.ts';
import { LOGIC, modeOf } from '../engine/logic.ts';
import type { GameRecord } from '../formats/stored/record.ts';
import type { Run } from '../formats/stored/save.ts';
import type { Device } from '../input/early-presses.ts';
import type { EngineController } from '../components/engine-controller.ts';

const SPLITS = 4;

const remainingIn = ({ setup, players: [player] }: Game) =>
  LOGIC[player.game].remaining?.(player, modeOf(setup), setup) ?? 0;

const isOpenAbove = (field: Field, { x, y }: Block) =>
  field.slice(y).every((row) => row[x] === EMPTY);

/** Keeps a run's count of presses and, in a race, its finesse faults and splits. */
export class Statistics {
  readonly #engine: EngineController;
  readonly #run: () => Run | undefined;
  /** As the piece found it: by the time that a lock is reported, its rows have gone. */
  #field: Field = [];
  #steeringPresses = 0;
  #wasSoftDropped = false;

  constructor(engine: EngineController, run: () => Run | undefined) {
    this.#engine = engine;
    this.#run = run;
    this.#beginPiece();
    engine.subscribe({
      event: (event, seat) => seat === 0 && this.#notice(event),
      jump: () => this.#beginPiece(),
    });
  }

  /** To be called just before each deliberate press is sent. Every device counts alike. */
  used(_device: Device, action: Action): void {
    const run = this.#run();
    if (!run || this.#engine.status !== 'playing') return;
    run.presses++;
    if (action === 'left' || action === 'right' || isTurn(action)) this.#steeringPresses++;
  }

  #beginPiece(): void {
    this.#field = this.#engine.game?.players[0].field ?? [];
    this.#steeringPresses = 0;
    this.#wasSoftDropped = false;
  }

  #notice(event: GameEvent): void {
    if (event.type === 'spawn' || event.type === 'hold') this.#beginPiece();
    if (event.type === 'lower') this.#wasSoftDropped = true;
    if (event.type !== 'lock') return;
    const { game } = this.#engine;
    const run = this.#run();
    if (!game || !run || modeOf(game.setup).ranking !== 'time') return;
    if (this.#isFault(event.blocks, game)) run.faults++;
    noteSplits(run, game);
  }

  #isFault(blocks: Block[], { setup }: Game): boolean {
    // Tucks and spins take presses that an open field would not.
    if (this.#wasSoftDropped || !blocks.every((block) => isOpenAbove(this.#field, block))) {
      return false;
    }
    const fewest = LOGIC[setup.game].fewestPresses?.(blocks);
    return fewest !== undefined && this.#steeringPresses > fewest;
  }
}

function noteSplits({ splits }: Run, game: Game): void {
  const goal = remainingIn(startGame(game.setup));
  const passed = Math.floor(((goal - remainingIn(game)) * SPLITS) / goal);
  while (splits.length < passed) splits.push(game.tick);
}

/** Ticks behind (+) or ahead of (-) the best game at the run's last split. */
export function paceGap({ splits }: Run, best: GameRecord): number | null {
  const last = splits.length - 1;
  return last >= 0 && last < best.splits.length ? splits[last] - best.splits[last] : null;
}
