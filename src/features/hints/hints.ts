import { Task } from '@lit/task';
import type { ReactiveControllerHost } from 'lit';
import type { Line } from '../../bots/hints/line.ts';
import { findPath } from '../../bots/paths.ts';
import { botsCanPlay } from '../../bots/scope.ts';
import type { EngineController } from '../../components/engine-controller.ts';
import type { Suggestion } from '../../components/render/well.ts';
import { canAct, ONLY_SEAT, type Game } from '../../engine/game.ts';
import { rulesAt } from '../../engine/seat.ts';
import { observable } from '../../runtime/observable.ts';
import { BotWorker } from '../../widgets/bot-worker.ts';

const TIMEOUT_MS = 10_000;

export type Refusal = 'rules' | 'noQueue' | 'noPiece' | 'failed';

/** The best few lines in a solo game. While a piece is steered, they keep up with it. */
export class Hints {
  /** The line whose first move is shown on the board. */
  @observable chosen = 0;
  @observable state: 'off' | 'thinking' | Refusal | Line[] = 'off';
  readonly #worker: BotWorker;
  readonly #task: Task<[Game], Refusal | Line[]>;

  constructor(
    host: ReactiveControllerHost,
    private readonly engine: EngineController,
  ) {
    this.#worker = new BotWorker(host);
    this.#task = new Task(host, {
      autoRun: false,
      task: ([game], { signal }) => this.#answer(game, signal),
      onComplete: (answer) => this.#take(answer),
      onError: () => this.#take('failed'),
    });
    engine.subscribe({
      event: ({ type }) => {
        if (type === 'hold') this.#askAgain();
        else if (type === 'lower' || type === 'shift' || type === 'turn')
          this.#askAgainIfOutOfReach();
      },
    });
  }

  get suggestions(): Suggestion[] {
    const line = Array.isArray(this.state) && this.state[this.chosen];
    return line ? [{ blocks: line.moves[0].blocks }] : [];
  }

  ask(game: Game): void {
    this.state = 'thinking';
    this.chosen = 0;
    void this.#task.run([structuredClone(game)]);
  }

  dismiss(): void {
    this.state = 'off';
    this.#task.abort();
  }

  #take(answer: Refusal | Line[]): void {
    if (this.state === 'off') return;
    this.state = answer;
    // The piece may have moved on during the search.
    queueMicrotask(() => this.#askAgainIfOutOfReach());
  }

  get #steered(): Game | null {
    const { runner, game } = this.engine;
    return this.state !== 'off' && runner.recording && runner.control(ONLY_SEAT) ? game : null;
  }

  #askAgain(): void {
    if (this.#steered) this.ask(this.#steered);
  }

  #askAgainIfOutOfReach(): void {
    const [game, { state }] = [this.#steered, this];
    if (
      game &&
      Array.isArray(state) &&
      state.some(({ moves }) => !findPath(game, ONLY_SEAT, moves[0]))
    )
      this.#askAgain();
  }

  async #answer(game: Game, signal: AbortSignal) {
    const { field } = game.players[ONLY_SEAT];
    const { board } = game.setup.seats[ONLY_SEAT];
    if (!botsCanPlay(rulesAt(game, ONLY_SEAT), field)) return 'rules';
    if (!canAct(game, ONLY_SEAT))
      return board?.queue.length === 0 && !board.hold ? 'noQueue' : 'noPiece';
    const lines = await this.#worker.run(({ bestLines }) => bestLines(game), {
      signal,
      timeoutMs: TIMEOUT_MS,
    });
    return lines.length > 0 ? lines : 'failed';
  }
}
