import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { outcomeOf } from '../engine/game.ts';
import { formatNumber } from '../ui/format.ts';
import { baseStyles } from '../ui/styles.ts';
import { captionOf } from '../ui/words/captions.ts';
import { common } from '../ui/words/common.ts';
import { describeOutcome } from '../ui/words/outcome.ts';
import type { Subscriber } from './engine-controller.ts';
import { EngineElement } from './engine-element.ts';

/** Tells a screen reader of clears, chains and the game's end. */
@customElement('game-announcer')
export class GameAnnouncer extends EngineElement {
  static override styles = baseStyles;

  @state() private message = '';

  protected readonly subscriber: Subscriber = {
    event: (event, seat) => {
      const game = this.engine?.game;
      if (!game || seat !== this.seat) return;
      const outcome = outcomeOf(game, seat);
      const news =
        event.type === 'end' && outcome
          ? describeOutcome(game.setup, outcome)
          : captionOf(event)?.title;
      if (!news) return;
      const score = `${common().score} ${formatNumber(game.players[seat].score)}`;
      // Events of one step are read out together; the score makes a repeat differ from the last.
      const earlier = this.isUpdatePending ? this.message.replace(score, '') : '';
      this.message = `${earlier}${news}. ${score}`;
    },
  };

  protected override render() {
    return html`<p class="unseen" role="status" aria-live="polite">${this.message}</p>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'game-announcer': GameAnnouncer;
  }
}
