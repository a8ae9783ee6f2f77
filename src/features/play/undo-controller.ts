import { css, html } from 'lit';
import { UndoHistory, type Cut } from '../../engine/history/undo.ts';
import type { Command } from '../../formats/stored/settings.ts';
import { inSlices } from '../../runtime/in-slices.ts';
import { observable } from '../../runtime/observable.ts';
import { reportIfFault } from '../../ui/task-errors.ts';
import { progressStyles, workProgress } from '../../ui/work-progress.ts';
import { toolButton, type PartView, type Play, type PlayPart } from './part.ts';

type Way = 'undo' | 'redo';

/** Undo and redo, for whatever solo game the engine is given. A match has neither. */
export class UndoController implements PlayPart {
  readonly styles = css`
    ${progressStyles}
    .undoing {
      grid-area: well;
      z-index: 1;
      align-self: center;
      margin: 8px;
    }
  `;

  #history?: UndoHistory;
  /** An undo that has to play a long log first. Anything else that the player does cancels it. */
  @observable private search?: { cancel: AbortController; share?: number };

  /** The keys work both ways. Only the ways in `tools` get a button. */
  constructor(
    private readonly play: Play,
    private readonly tools: readonly Way[],
    cutsOfGame?: () => Cut[],
  ) {
    const { engine } = play;
    engine.subscribe({
      jump: () => {
        this.#cancel();
        const { recording } = engine.runner;
        if (recording && recording !== this.#history?.recording) {
          const isSolo = recording.game.players.length === 1;
          this.#history = isSolo ? new UndoHistory(recording, cutsOfGame?.()) : undefined;
        }
      },
      status: (status) => status === 'paused' && this.#cancel(),
    });
  }

  command(command: Command): void {
    const history = this.#history;
    if (!history || this.play.engine.status === 'paused' || this.search) return;
    if (command === 'undo') this.#undo(history).catch(reportIfFault);
    else if (command === 'redo' && history.redo()) this.#carryOn();
  }

  used(): void {
    this.#cancel();
  }

  view(): PartView {
    this.play.engine.track(this.play.seat, 'lock');
    if (this.play.engine.game?.match) return {};
    const isPossible = { undo: this.#history?.canUndo, redo: this.#history?.canRedo };
    const share = this.search?.share;
    return {
      tools: this.tools.map((way) => toolButton(this.play, way, isPossible[way])),
      extras:
        share === undefined
          ? null
          : html`<div class="card undoing">${workProgress(share, () => this.#cancel())}</div>`,
    };
  }

  async #undo(history: UndoHistory): Promise<void> {
    const cancel = new AbortController();
    this.search = { cancel };
    await inSlices(this.#undoing(history), cancel.signal, (share) => {
      this.search = { cancel, share };
    });
  }

  /** The runner must hear of the jump at once, before any tick is played. */
  *#undoing(history: UndoHistory): Generator<number, void> {
    const isUndone = yield* history.undo();
    this.#cancel();
    if (isUndone) this.#carryOn();
  }

  #cancel(): void {
    if (!this.search) return;
    this.search.cancel.abort();
    this.search = undefined;
  }

  #carryOn(): void {
    const { engine } = this.play;
    engine.runner.jumped();
    // A game that was over goes on.
    engine.start();
  }
}
