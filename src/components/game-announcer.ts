import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { GameEvent } from '../engine/events.ts';
import { outcomeOf, type Game } from '../engine/game.ts';
import { baseStyles } from '../ui/styles.ts';
import { captionOf, describeOutcome } from '../words/captions.ts';
import { formatNumber } from '../words/format.ts';
import { t } from '../words/translate.ts';
import type { Subscriber } from './engine-controller.ts';
import { EngineElement } from './engine-element.ts';

function newsOf(event: GameEvent, game: Game, seat: number): string | undefined {
  const outcome = outcomeOf(game, seat);
  // A puzzle has a verdict of its own, and one that is missed need not have topped out.
  if (event.type === 'end')
    return outcome && game.setup.end.kind !== 'goal'
      ? describeOutcome(game.setup, outcome)
      : undefined;
  const { title, detail } = captionOf(event) ?? {};
  const hasStreak = event.type === 'clear' && (event.clear.combo > 0 || event.clear.backToBack);
  return hasStreak ? `${title} · ${detail}` : title;
}

/** Tells a screen reader of clears, chains and the game's end. */
@customElement('game-announcer')
export class GameAnnouncer extends EngineElement {
  static override styles = baseStyles;

  @state() private message = '';

  protected override readonly subscriber: Subscriber = {
    event: (event, seat) => {
      const game = this.engine?.game;
      if (!game || seat !== this.seat) return;
      const news = newsOf(event, game, seat);
      if (!news) return;
      const score = `${t('common.score')} ${formatNumber(game.players[seat].score)}`;
      // Events of one step are read out together; the score makes a repeat differ from the last.
      const earlier = this.isUpdatePending ? this.message.replace(score, '') : '';
      this.message = `${earlier}${news}${t('common.stop')}${score}`;
    },
  };

  protected override render() {
    return html`<p class="unseen" role="status" aria-live="polite">${this.message}</p>`;
  }
}
