import { css } from 'lit';

/** Adds the brushes, the notes under the well and two rows of buttons to `stageStyles`. */
export const labStyles = css`
  .stage {
    --side: clamp(44px, 12cqw, 110px);
    --spare: 0px;
    --head: clamp(50px, 7cqh, 90px);
    --bar: clamp(48px, 6.5cqh, 64px);
    --notes: clamp(48px, 8cqh, 90px);
    --room: min(
      (100cqw - var(--side) - 80px) / var(--columns),
      (100cqh - var(--head) - var(--notes) - var(--foot) - 8px) / var(--rows)
    );
    grid-template:
      'head head head' var(--head)
      'brushes well hold' auto
      'brushes well next' auto
      'brushes well figures' 1fr
      'brushes notes notes' var(--notes)
      'foot foot foot' var(--foot)
      / 44px minmax(196px, auto) var(--side);
    column-gap: 9px;
  }
  game-board,
  board-editor {
    grid-area: well;
    place-self: center;
    width: calc(var(--columns) * var(--cell));
    height: calc(var(--rows) * var(--cell));
  }
  board-editor {
    z-index: 1;
  }
  .tools,
  .row {
    flex-wrap: nowrap;
    gap: 3px;
  }
  .foot {
    gap: 4px;
    width: 100%;
    padding-top: 0;
  }
  .foot .row > * {
    flex: 1 1 0;
    padding: 0;
    font-size: 0.8em;
  }
  .foot .row > .primary {
    flex-grow: 1.4;
    font-size: 1em;
  }
  .brushes {
    grid-area: brushes;
    display: grid;
    align-content: center;
    gap: clamp(0px, 2cqh - 10px, 6px);
  }
  .notes {
    grid-area: notes;
    display: grid;
    align-content: center;
    width: 0;
    min-width: 100%;
    min-height: 0;
    font-size: max(12px, 0.85em);
  }
  .notes hint-list {
    font-size: max(11px, 0.88em);
  }
  .pages {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .pages p {
    flex: 1;
    min-width: 0;
    max-height: var(--notes);
    overflow-y: auto;
    overflow-wrap: anywhere;
    line-height: 1.2;
  }
  .stage > .alert {
    z-index: 2;
    grid-area: hold / brushes / figures / hold;
    align-self: start;
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 0;
    min-width: 100%;
    padding: 6px 2px 6px 14px;
    font-size: 0.875rem;
  }

  @container (min-aspect-ratio: 5/4) {
    .stage {
      --side: clamp(56px, 11cqh, 160px);
      --panel: clamp(280px, min(30cqw, 48cqh), 700px);
      --notes: max(60px, 100cqh - 190px - 20cqh);
      --room: min(
        (100cqw - 2 * var(--side) - var(--panel) - 92px - 6em) / var(--columns),
        (100cqh - max(16px, 9cqh - 20px)) / var(--rows)
      );
      --hint-direction: column;
      grid-template:
        'hold brushes well next .' 56px
        'hold brushes well next notes' auto
        '. brushes well next notes' 1fr
        'head brushes well next foot' auto
        'figures brushes well next foot' auto
        / var(--side) auto auto var(--side) var(--panel);
      column-gap: 0.8em;
    }
    .brushes {
      grid-template-columns: auto auto;
      gap: 4px;
    }

    .foot {
      grid-area: foot;
      grid-template-columns: minmax(0, 1fr);
    }
    .notes {
      align-content: end;
      padding-bottom: 10px;
    }
    .stage > .alert {
      grid-area: hold / brushes / figures / notes;
    }
  }
  /* A small phone on its side. */
  @container (min-aspect-ratio: 5/4) and (max-width: 700px) {
    .stage {
      --side: 44px;
      --panel: 244px;
      --room: min(
        (100cqw - 2 * var(--side) - var(--panel) - 120px) / var(--columns),
        (100cqh - 16px) / var(--rows)
      );
      column-gap: 5px;
    }
    .brushes {
      gap: 0;
    }
    .foot .row {
      flex-wrap: wrap;
    }
  }
`;
