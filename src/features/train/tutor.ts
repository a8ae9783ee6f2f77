import type { ReactiveControllerHost } from 'lit';
import type { EngineController } from '../../components/engine-controller.ts';
import { BotWorker } from '../../ui/bot-worker.ts';
import { startGame, type Game } from '../../engine/game.ts';
import type { puzzleWords } from './words.ts';
import type { Placement } from '../../bots/bot.ts';
import { BotSource } from '../../runtime/bot-source.ts';
import { atRest, gameAfter } from '../../bots/follow.ts';
import { SOLVE_LIMITS } from '../../bots/solve-limits.ts';

/** Slow enough to follow. Nothing is searched, so there is no budget. */
const SHOWING_PACE = { budget: { fields: 0, depth: 0 }, thinkTicks: 40, actionTicks: 14 };

const positionIn = ({ players: [{ field, pieces }] }: Game) => `${pieces} ${field.join()}`;

/** Gives the hint for a puzzle's next move, and plays its solution. */
export class Tutor {
  advice: keyof ReturnType<typeof puzzleWords>['advice'] | null = null;
  /** The hinted move. */
  placement: Placement | null = null;
  readonly #worker: BotWorker;
  #driver?: BotSource;
  #questions = 0;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly engine: EngineController,
  ) {
    this.#worker = new BotWorker(host);
    engine.subscribe({
      jump: () => this.stop(),
      event: ({ type }) => type === 'lock' && this.#advise(null),
      patience: () => (this.#driver ? 1 : Infinity),
      clock: () => {
        const action = engine.game && this.#driver?.next(engine.game);
        if (action) engine.act(action);
      },
    });
  }

  async hint(game: Game, known?: readonly Placement[]): Promise<void> {
    const placement = (await this.#restOf(game, known))?.at(0);
    if (placement) this.#advise(placement.hold ? 'hold' : 'place', placement);
  }

  /** Plays the game on to its goal. */
  async show(game: Game, known?: readonly Placement[]): Promise<boolean> {
    const solution = await this.#restOf(game, known);
    if (!solution) return false;
    this.#advise(null);
    this.#driver = new BotSource(0, SHOWING_PACE, (_situation, _budget, answer) => {
      answer(
        solution.splice(0, 1).map((placement) => ({ placement, value: 0, now: {}, later: {} })),
      );
    });
    this.engine.replan();
    return true;
  }

  stop(): void {
    this.#driver = undefined;
    this.#advise(null);
  }

  /** From the known solution while the player keeps to it, and from the solver otherwise. */
  async #restOf(live: Game, known: readonly Placement[] = []): Promise<Placement[] | null> {
    const game = atRest(structuredClone(live));
    let step: Game | null = atRest(startGame(game.setup));
    for (const [index, placement] of known.entries()) {
      if (step && positionIn(step) === positionIn(game)) return known.slice(index);
      step &&= gameAfter(step, placement);
    }
    this.#advise('thinking');
    const question = this.#questions;
    const answer = await this.#worker.run('solve', [game, { ...SOLVE_LIMITS, solutions: 1 }]);
    if (question !== this.#questions) return null;
    const solution = answer?.solutions.at(0);
    const isAtStart = game.players[0].pieces === 0;
    if (!solution)
      this.#advise(answer?.isExhaustive ? (isAtStart ? 'noSolution' : 'deadEnd') : 'gaveUp');
    return solution ?? null;
  }

  #advise(advice: Tutor['advice'], placement: Placement | null = null): void {
    this.#questions++;
    const wasThinking = this.advice === 'thinking';
    Object.assign(this, { advice, placement });
    if (wasThinking && !advice) this.#worker.cancel();
    this.host.requestUpdate();
  }
}
