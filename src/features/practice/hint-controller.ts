import { html } from 'lit';
import type { Command } from '../../formats/stored/settings.ts';
import { Hints } from '../hints/index.ts';
import { toolButton, type PartView, type Play, type PlayPart } from '../play/index.ts';

/** Shows the bot's best placements for the piece in hand, until it locks. */
export class HintController implements PlayPart {
  readonly #hints: Hints;

  constructor(private readonly play: Play) {
    const { host, engine, seat } = play;
    this.#hints = new Hints(host);
    engine.subscribe({
      event: ({ type }, from) => from === seat && type === 'lock' && this.#hints.dismiss(),
      jump: () => this.#hints.dismiss(),
    });
  }

  command(command: Command): void {
    const { engine, seat } = this.play;
    if (command !== 'hint') return;
    if (this.#hints.state !== 'off') this.#hints.dismiss();
    else if (engine.game && engine.runner.control(seat)) this.#hints.ask(engine.game, seat);
  }

  view(): PartView {
    const hints = this.#hints;
    const game = this.play.engine.game?.players[this.play.seat].game;
    const isShown = game !== undefined && hints.state !== 'off';
    return {
      tools: toolButton(this.play, 'hint'),
      suggestions: hints.suggestions,
      noteRows: 1,
      notes: isShown ? html`<hint-list .hints=${hints} .game=${game}></hint-list>` : null,
    };
  }
}
