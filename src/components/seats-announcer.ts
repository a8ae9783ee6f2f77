import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { GameEvent } from '../engine/events.ts';
import { outcomeOf, type Game } from '../engine/game.ts';
import { captionOf } from '../words/captions.ts';
import { formatNumber } from '../words/format.ts';
import { t } from '../words/translate.ts';
import type { Subscriber } from './engine-controller.ts';
import { EngineElement } from './engine-element.ts';

/** What happens to both seats, such as the start or the end of a round, is told once. */
function newsOf(event: GameEvent, game: Game, seat: number, name: string): string | undefined {
  const title = captionOf(event)?.title;
  switch (event.type) {
    case 'end':
      return outcomeOf(game, seat) === 'finished' ? t('players.wins', { name }) : undefined;
    case 'ready':
      return seat === 0 ? title : undefined;
    case 'verdict':
      if (event.verdict === 'draw') return seat === 0 ? title : undefined;
      return event.verdict === 'win' ? `${name}: ${title}` : undefined;
    default:
      // The score makes a repeat differ from the last, so that it is read out too.
      return (
        title && `${name}: ${title}, ${t('common.score')} ${formatNumber(game.players[seat].score)}`
      );
  }
}

/** Tells a screen reader what two people do. They share its voice, so each is named. */
@customElement('seats-announcer')
export class SeatsAnnouncer extends EngineElement {
  /** By seat. */
  @property({ attribute: false }) names: string[] = [];
  @state() private news: string[] = [];

  protected override readonly subscriber: Subscriber = {
    event: (event, seat) => {
      const game = this.engine?.game;
      const news =
        game &&
        newsOf(event, game, seat, this.names.at(seat) ?? t('players.player', { number: seat + 1 }));
      // Events of one step are read out together.
      if (news) this.news = this.isUpdatePending ? [...this.news, news] : [news];
    },
  };

  protected override render() {
    return html`<p role="status">${this.news.join(t('common.stop'))}</p>`;
  }
}
