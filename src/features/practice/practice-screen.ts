import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import './hint-list.ts';
import { Hints } from './hints.ts';
import type { Command } from '../../formats/stored/settings.ts';
import { settings } from '../../storage/settings.ts';
import { PlayScreen } from '../play/play-screen.ts';
import type { SteeredParts } from '../play/steered-screen.ts';

const FAST_CHAINS_SPEED = 5;

/** The play screen of a relaxed mode, with undo, hints and the choice of sequence. */
@customElement('practice-screen')
export class PracticeScreen extends PlayScreen {
  readonly #hints = new Hints(this);

  constructor() {
    super();
    const { engine } = this;
    engine.speed = () => (settings.value.fastChains && !engine.control ? FAST_CHAINS_SPEED : 1);
    engine.subscribe({
      event: ({ type }) => {
        if (type === 'lock' || (type === 'spawn' && this.#hints.state === 'noPiece'))
          this.#hints.dismiss();
      },
      jump: () => this.#hints.dismiss(),
    });
  }

  protected override command(command: Command): void {
    const { saves } = this;
    if (!this.takesCommands) return;
    if (command === 'undo' || command === 'redo') saves.travel(command);
    else if (command === 'retry') saves.replaySequence(0);
    else if (command === 'nextSequence') saves.replaySequence(1);
    else if (command === 'fastChains') settings.change({ fastChains: !settings.value.fastChains });
    else if (command === 'hint') this.#toggleHint();
    else super.command(command);
  }

  #toggleHint(): void {
    const { game, control } = this.engine;
    if (this.#hints.state !== 'off') this.#hints.dismiss();
    else if (game && control) void this.#hints.ask(game);
  }

  protected override parts(): SteeredParts {
    const parts = super.parts();
    const [{ recording }, hints] = [this.saves, this.#hints];
    return {
      ...parts,
      suggestions: hints.suggestions,
      tools: [
        this.tool('hint'),
        this.tool('undo', recording?.canUndo),
        this.tool('redo', recording?.canRedo),
        parts.tools,
      ],
      noteBars: 1,
      notes:
        hints.state === 'off'
          ? null
          : html`<hint-list .hints=${hints} .game=${this.route.game}></hint-list>`,
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'practice-screen': PracticeScreen;
  }
}
