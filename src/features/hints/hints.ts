import { Task, TaskStatus } from '@lit/task';
import type { ReactiveControllerHost } from 'lit';
import type { Choice, Situation } from '../../bots/bot.ts';
import { HINT_BUDGETS } from '../../bots/levels.ts';
import { botsCanPlay } from '../../bots/scope.ts';
import { situationOf } from '../../bots/situation.ts';
import type { Suggestion } from '../../components/render/well.ts';
import { canAct, type Game } from '../../engine/game.ts';
import { BotWorker } from '../../ui/bot-worker.ts';

const HINTS_SHOWN = 3;
const TIMEOUT_MS = 10_000;

export type Refusal = 'size' | 'noQueue' | 'noPiece' | 'failed';

/** The bot's best few placements for a position. */
export class Hints {
  #chosen = 0;
  #isShown = false;
  readonly #worker: BotWorker;
  readonly #task: Task<[Situation, boolean], Refusal | Choice[]>;

  constructor(private readonly host: ReactiveControllerHost) {
    this.#worker = new BotWorker(host);
    this.#task = new Task(host, {
      autoRun: false,
      task: ([situation, canMove], { signal }) => this.#answer(situation, canMove, signal),
    });
  }

  get state(): 'off' | 'thinking' | Refusal | Choice[] {
    const { status, value } = this.#task;
    if (!this.#isShown) return 'off';
    return status === TaskStatus.PENDING ? 'thinking' : (value ?? 'failed');
  }

  get chosen(): number {
    return this.#chosen;
  }

  get suggestions(): Suggestion[] {
    if (!Array.isArray(this.state)) return [];
    const all = this.state.map(({ placement }, index) => ({
      blocks: placement.blocks,
      label: String(index + 1),
      isChosen: index === this.#chosen,
    }));
    // The chosen one is drawn last, over the others.
    return all.sort((a, b) => Number(a.isChosen) - Number(b.isChosen));
  }

  /** The bot is shown no more than the first `knownPieces` of the piece in play and its previews. */
  ask(game: Game, seat: number, knownPieces = Infinity): void {
    const situation = situationOf(game, seat);
    const pieces = situation.pieces.slice(0, knownPieces);
    this.#isShown = true;
    this.#chosen = 0;
    void this.#task.run([{ ...situation, pieces }, canAct(game, seat)]);
  }

  choose(index: number): void {
    this.#chosen = index;
    this.host.requestUpdate();
  }

  dismiss(): void {
    if (!this.#isShown) return;
    this.#isShown = false;
    this.#task.abort();
    this.host.requestUpdate();
  }

  async #answer(situation: Situation, canMove: boolean, signal: AbortSignal) {
    const { rules, field, pieces } = situation;
    if (!botsCanPlay(rules, field)) return 'size';
    if (pieces.length === 0) return 'noQueue';
    if (!canMove) return 'noPiece';
    const choices = await this.#worker.run(
      ({ think }) => think(situation, HINT_BUDGETS[rules.game]),
      { signal, timeoutMs: TIMEOUT_MS },
    );
    return choices.length > 0 ? choices.slice(0, HINTS_SHOWN) : 'failed';
  }
}
