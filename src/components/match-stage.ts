import { css, html, type TemplateResult } from 'lit';
import { widthOf } from '../engine/field.ts';
import { rivalOf } from '../engine/match/match.ts';
import { labelStyles } from '../ui/styles.ts';
import './attack-tray.ts';
import type { EngineController } from './engine-controller.ts';
import type { StageParts } from './well-stage.ts';

/** What a match adds to the `wellStage` of `seat`. Nothing in a solo game. It needs `matchStyles`. */
export function rivalStage(
  engine: EngineController,
  seat: number,
  rivalName: string | TemplateResult,
): Partial<Pick<StageParts, 'variables' | 'extras'>> {
  const rival = rivalOf(seat);
  const view = engine.game?.match && engine.view(rival);
  if (!view) return {};
  return {
    variables: { '--rival-columns': widthOf(view.field), '--rival-rows': view.height + 1 },
    extras: html`
      <attack-tray .seat=${seat}></attack-tray>
      <span class="label rival">${rivalName}</span>
      <game-board class="rival" .seat=${rival}></game-board>
      <attack-tray class="rival" .seat=${rival}></attack-tray>
      <held-piece class="rival" .seat=${rival}></held-piece>
      <next-piece class="rival" .seat=${rival}></next-piece>
    `,
  };
}

/** Upright, the rival's well is small and under the queue. Sideways, the two are equal. */
export const matchStyles = css`
  ${labelStyles}
  .stage.match {
    --side: clamp(56px, min(24cqw, 15cqh), 220px);
    --strip: clamp(20px, 3cqh, 36px);
    --rival-cell: calc(var(--side) / var(--rival-columns));
    --room: min(
      (100cqw - var(--side) - 32px) / var(--columns),
      (100cqh - var(--head) - var(--strip) - var(--foot) - 6px) / var(--rows)
    );
    grid-template:
      'head head' var(--head)
      'tray hold' var(--strip)
      'well hold' auto
      'well next' auto
      'well name' 1fr
      'well rival-tray' 20px
      'well rival' calc(var(--rival-rows) * var(--rival-cell))
      'foot foot' var(--foot)
      / calc(var(--columns) * var(--cell)) var(--side);
    column-gap: 13px;
    padding-left: 5px;
  }
  .match :is(held-piece, next-piece) {
    width: min(var(--side), var(--rows) * var(--cell) / 10.5);
  }
  .match game-board:not(.rival),
  .match count-down {
    align-self: end;
  }
  .match score-panel::part(figures),
  :is(held-piece, next-piece).rival {
    display: none;
  }
  attack-tray {
    grid-area: tray / tray / well / well;
  }
  .label.rival {
    grid-area: name;
    place-self: end center;
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  game-board.rival {
    grid-area: rival;
    height: auto;
  }
  attack-tray.rival {
    --cell: var(--rival-cell);
    --strip: 20px;
    grid-area: rival-tray / rival-tray / rival / rival;
  }

  @container (min-aspect-ratio: 5/4) {
    .stage.match {
      --side: clamp(48px, min(12cqh, 7cqw), 180px);
      --rival-side: var(--side);
      --caption-width: calc(2 * var(--side));
      --caption-wrap: normal;
      --beside: calc(4 * var(--side) + 13em + min(1, var(--pads, 0)) * 90px);
      --tall: min(
        100cqh - var(--strip) - var(--transport, 0px) - max(16px, 9cqh - 20px),
        (100cqw - var(--beside)) /
          (var(--columns) / var(--rows) + var(--rival-columns) / var(--rival-rows))
      );
      --room: calc(var(--tall) / var(--rows));
      --rival-cell: calc(var(--rows) * var(--cell) / var(--rival-rows));
      grid-template:
        '. tray . . rival-tray name' var(--strip)
        'hold well next rival-hold rival rival-next' auto
        '. well next . rival rival-next' 1fr
        '. well head head rival .' auto
        'foot well head head rival .' auto
        / var(--side) calc(var(--columns) * var(--cell)) var(--side) var(--side)
        calc(var(--rival-columns) * var(--rival-cell)) var(--rival-side);
      column-gap: 0.9em;
      padding: 0 0 var(--transport, 0px);
    }
    .label.rival {
      place-self: center;
      max-width: 9em;
    }
    .match :is(held-piece, next-piece) {
      display: grid;
      align-self: start;
      width: auto;
      justify-self: stretch;
    }
    held-piece.rival {
      grid-area: rival-hold;
    }
    next-piece.rival {
      grid-area: rival-next;
    }
    attack-tray.rival {
      --strip: inherit;
    }
    .match score-panel::part(score) {
      place-self: end center;
      text-align: center;
    }
    .match touch-pad {
      --pad-side: 100px;
      --pad-wrap: wrap;
      height: auto;
    }
    .match > .tools {
      flex-flow: column-reverse;
      max-width: none;
    }
    .match .foot .tools {
      bottom: calc(12px + (var(--pads) - 1) * 116px);
    }
    .match .foot {
      grid-area: foot;
      /* It grows upward, and never makes the stage taller. */
      height: 0;
      place-self: end;
      text-align: end;
    }
    /* A replay's controls go in one row under both wells. */
    .stage.match:has(.panel) {
      --transport: 48px;
    }
    .match .foot.panel {
      position: absolute;
      grid-area: auto;
      inset: auto 0 4px;
      justify-self: center;
      grid-template-columns: 1fr max(280px, 18em);
      column-gap: 12px;
      width: min(100cqw - 24px, 50em);
      height: auto;
      padding: 0;
    }
  }
  /* A small phone on its side has no room for the rival's queue. */
  @container (min-aspect-ratio: 5/4) and (max-width: 700px) {
    .stage.match {
      --rival-side: 0px;
      --beside: calc(3 * var(--side) + 13em);
    }
    .match :is(held-piece, next-piece).rival {
      display: none;
    }
    .label.rival {
      grid-area: 1 / 4;
    }
    .match touch-pad {
      --pad-side: 48px;
    }
  }
`;
