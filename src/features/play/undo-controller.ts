import { UndoHistory } from '../../engine/history/undo.ts';
import type { Command } from '../../formats/stored/settings.ts';
import { toolButton, type PartView, type Play, type PlayPart } from './part.ts';

type Way = 'undo' | 'redo';

/** Undo and redo, for whatever solo game the engine is given. */
export class UndoController implements PlayPart {
  #history?: UndoHistory;

  /** The keys work both ways. Only the ways in `tools` get a button. */
  constructor(
    private readonly play: Play,
    private readonly tools: readonly Way[],
  ) {
    const { engine, host } = play;
    engine.subscribe({
      jump: () => {
        const { recording } = engine.runner;
        if (recording && recording !== this.#history?.recording) {
          this.#history = new UndoHistory(recording);
        }
      },
      event: ({ type }) => type === 'lock' && host.requestUpdate(),
    });
  }

  command(command: Command): void {
    const { engine } = this.play;
    const isWay = command === 'undo' || command === 'redo';
    if (!isWay || engine.status === 'paused' || !this.#history?.[command]()) return;
    engine.runner.jumped();
    // A game that was over goes on.
    engine.start();
  }

  view(): PartView {
    const isPossible = { undo: this.#history?.canUndo, redo: this.#history?.canRedo };
    return { tools: this.tools.map((way) => toolButton(this.play, way, isPossible[way])) };
  }
}
