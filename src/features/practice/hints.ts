import type { ReactiveControllerHost } from 'lit';
import { canAct, type Game } from '../../engine/game.ts';
import type { Suggestion } from '../../components/render/well.ts';
import type { Choice } from '../../bots/bot.ts';
import { HINT_BUDGETS } from '../../bots/levels.ts';
import { knowsField } from '../../bots/scope.ts';
import { situationOf } from '../../bots/situation.ts';
import { BotWorker } from '../../ui/bot-worker.ts';

const HINTS_SHOWN = 3;
const TIMEOUT_MS = 10_000;

export type Refusal = 'size' | 'noQueue' | 'noPiece' | 'failed';

/** The bot's best few placements for a position. An answer to an earlier question is dropped. */
export class Hints {
  state: 'off' | 'thinking' | Refusal | Choice[] = 'off';
  #chosen = 0;
  #questions = 0;
  readonly #worker: BotWorker;

  constructor(private readonly host: ReactiveControllerHost) {
    this.#worker = new BotWorker(host);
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
  async ask(game: Game, knownPieces = Infinity): Promise<void> {
    const situation = situationOf(game);
    if (!knowsField(situation.game, situation.field)) return this.#show('size');
    if (knownPieces === 0) return this.#show('noQueue');
    if (!canAct(game, 0)) return this.#show('noPiece');
    this.#show('thinking');
    const question = this.#questions;
    const known = { ...situation, pieces: situation.pieces.slice(0, knownPieces) };
    const choices = await this.#worker.run('think', [known, HINT_BUDGETS[known.game]], {
      timeoutMs: TIMEOUT_MS,
    });
    if (question === this.#questions)
      this.#show(choices?.length ? choices.slice(0, HINTS_SHOWN) : 'failed');
  }

  choose(index: number): void {
    this.#chosen = index;
    this.host.requestUpdate();
  }

  dismiss(): void {
    if (this.state !== 'off') this.#show('off');
  }

  #show(state: Hints['state']): void {
    this.#questions++;
    this.state = state;
    this.choose(0);
  }
}
