import { css, html } from 'lit';
import { modeOf } from '../../catalogue/catalogue.ts';
import type { Player } from '../../engine/well.ts';
import { SEEN_LESSONS } from '../../formats/stored/settings.ts';
import { settings } from '../../storage/settings.ts';
import { common } from '../../ui/words/common.ts';
import type { PartView, Play, PlayPart } from './part.ts';
import type { SaveController } from './save-controller.ts';

/** Whether a player of a game with chains has yet to make one. */
export const lacksChain = ({ counts }: Player): boolean => (counts.chain ?? Infinity) < 2;

/** Few people find out by themselves how to make a chain, so a first game offers to show them. */
export class LessonOffer implements PlayPart {
  readonly styles = css`
    .lesson {
      grid-area: figures;
      align-self: start;
      margin-top: 12px;
      padding: 0;
      color: var(--link);
      font-size: 0.75em;
    }
    @container (min-aspect-ratio: 1) {
      .lesson {
        grid-area: hold;
      }
    }
  `;

  constructor(
    private readonly play: Play,
    private readonly saves: SaveController,
  ) {
    const { engine, host, seat } = play;
    engine.subscribe({
      event: ({ type }, from) => from === seat && type === 'link' && host.requestUpdate(),
    });
  }

  view(): PartView {
    const { engine, seat } = this.play;
    const { route, best } = this.saves;
    const isNew = !settings.value.seen.includes(SEEN_LESSONS) && !best;
    const isStuck = engine.game !== null && lacksChain(engine.game.players[seat]);
    if (!isNew || !isStuck || !engine.isLive || !modeOf(route).figures.includes('chain')) return {};
    return {
      extras: html`<a class="button lesson" href="#/puzzles/${route.game}">${common().lesson}</a>`,
    };
  }
}
