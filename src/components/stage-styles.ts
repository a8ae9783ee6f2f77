import { css } from 'lit';

/**
 * The well with its trays and figures, as large as the screen allows. The screen sets `--columns`
 * and `--rows` for the well, and `--bars` for the rows of buttons under it.
 */
export const stageStyles = css`
  :host {
    position: fixed;
    inset: var(--safe-top) var(--safe-right) var(--safe-bottom) var(--safe-left);
    display: grid;
    place-content: center;
    container-type: size;
  }
  .stage {
    --side: clamp(56px, 15cqw, 130px);
    --head: clamp(52px, 9cqh, 100px);
    --bar: clamp(50px, 8cqh, 76px);
    --foot: max(32px, var(--bars, 0) * var(--bar));
    --room: min(
      (100cqw - var(--side) - 30px) / var(--columns),
      (100cqh - var(--head) - var(--foot) - 6px) / var(--rows)
    );
    --cell: var(--room);
    /* How far the head may reach beyond a narrow well. */
    --spare: clamp(0px, (100cqw - var(--columns) * var(--cell) - var(--side) - 30px) / 2, 30px);
    display: grid;
    grid-template:
      'head head' var(--head)
      'well hold' auto
      'well next' auto
      'well figures' 1fr
      'foot foot' var(--foot)
      / calc(var(--columns) * var(--cell)) var(--side);
    column-gap: 11px;
    justify-content: center;
    font-size: clamp(14px, min(4.1cqw, 2.5cqh), 26px);
  }
  @supports (width: round(down, 1px, 1px)) {
    .stage {
      --cell: round(down, var(--room), 1px);
    }
  }
  game-board,
  count-down {
    grid-area: well;
    height: calc(var(--rows) * var(--cell));
  }
  count-down {
    z-index: 1;
    padding-bottom: calc(var(--rows) * var(--cell) * 0.35);
  }
  held-piece,
  next-piece {
    justify-self: center;
    width: min(var(--side), var(--rows) * var(--cell) / 8.2);
  }
  held-piece {
    grid-area: hold;
    margin-bottom: 0.7em;
  }
  next-piece {
    grid-area: next;
  }
  score-panel::part(score) {
    grid-area: head;
    align-self: center;
    margin-left: calc(-1 * var(--spare));
  }
  score-panel::part(figures) {
    grid-area: figures;
    align-self: end;
    text-align: center;
  }
  .tools {
    grid-area: head;
    place-self: center end;
    display: flex;
    gap: 6px;
  }
  .stage > .tools {
    margin-right: calc(-1 * var(--spare));
  }
  .foot {
    grid-area: foot;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 6px;
    justify-self: center;
    width: min(100cqw - 16px, max(100% + 40px, 320px));
    padding-top: 6px;
  }
  control-hints {
    justify-content: center;
  }
  touch-pad {
    height: calc(var(--bar) - 6px);
  }

  @container (max-width: 370px) {
    .stage:has(> .tools > :nth-child(3)) score-panel::part(score) {
      font-size: 0.75em;
    }
  }
  @container (min-aspect-ratio: 1) {
    .stage {
      --spare: 0px;
      --side: clamp(68px, 14cqh, 220px);
      --room: min(
        (100cqw - 4 * var(--side)) / var(--columns),
        (100cqh - max(16px, 9cqh - 20px)) / var(--rows)
      );
      grid-template:
        'hold well next' auto
        '. well next' 1fr
        'head well next' auto
        'figures well next' auto
        / var(--side) calc(var(--columns) * var(--cell)) var(--side);
      --hint-direction: column;
      column-gap: 1.1em;
      font-size: clamp(14px, 2.3cqh, 32px);
    }
    held-piece,
    next-piece {
      align-self: start;
      width: min(var(--side), var(--rows) * var(--cell) / 5.6);
    }
    score-panel::part(score),
    score-panel::part(figures) {
      justify-self: end;
      margin-top: 0.55em;
      text-align: end;
    }
    .tools {
      position: absolute;
      grid-area: auto;
      inset: 12px 12px auto auto;
    }
    .foot {
      grid-area: next;
      grid-template-columns: auto;
      align-content: end;
      justify-self: start;
      width: auto;
    }
    hint-list {
      position: absolute;
      top: 68px;
      translate: calc(var(--side) + 1em);
      width: min(12em, (100cqw - var(--columns) * var(--cell)) / 2 - var(--side) - 3em);
    }
    .foot.panel {
      width: min(2 * var(--side) + 50px, (100cqw - var(--columns) * var(--cell)) / 2 - 2em);
    }
    control-hints {
      flex-direction: column;
      gap: 0.45em;
    }
    touch-pad {
      --pad-side: min(260px, (100cqw - var(--columns) * var(--cell)) / 2 - var(--side) - 3em);
      position: absolute;
      inset: auto 12px 12px;
      height: 56px;
      pointer-events: none;
    }
    .foot .tools {
      inset: auto 12px calc(12px + (var(--pads) - 1) * 64px);
    }
  }
`;
