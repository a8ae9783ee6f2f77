import { css } from 'lit';

/** Makes the stage fill a frame, which may be far smaller than any phone. */
export const embedStyles = css`
  :host {
    overflow: clip;
  }
  .refusal {
    padding: 12px;
  }
  .row {
    flex-wrap: nowrap;
    gap: 2px;
  }
  .row > * {
    padding: 0;
  }
  .note {
    overflow-y: auto;
    overflow-wrap: anywhere;
    font-size: 0.9em;
    line-height: 1.25;
    white-space: pre-line;
    contain: size;
  }
  @container (max-aspect-ratio: 5/4) {
    .stage {
      --head: max(44px, 2.8em);
      --bar: 52px;
      --side: clamp(36px, 14cqw, 130px);
      --spare: 0px;
      --tools: 0px;
    }
    .stage.match {
      --side: min(27.6cqw, 15cqh);
    }
    score-panel::part(score) {
      font-size: 0.8em;
    }
    .note {
      grid-area: head;
      height: 2.5em;
      margin-left: 5.5em;
      align-self: center;
      text-align: end;
    }
    .foot {
      width: min(100cqw - 8px, max(100%, 228px));
    }
  }
  @container (min-aspect-ratio: 5/4) {
    .stage:not(.match) {
      --side: clamp(40px, 14cqh, 160px);
      --panel: clamp(228px, 34cqw, 26em);
      --room: min(
        (100cqw - var(--side) - var(--panel) - 3em) / var(--columns),
        (100cqh - var(--strip) - 16px) / var(--rows)
      );
      --caption-width: var(--panel);
      grid-template:
        'well hold head' auto
        'well next figures' minmax(0, 1fr)
        'well next foot' auto
        / calc(var(--columns) * var(--cell)) var(--side) var(--panel);
      column-gap: 0.8em;
    }
    .stage:not(.match) score-panel::part(score),
    score-panel::part(figures) {
      place-self: start;
      margin: 0;
      text-align: start;
    }
    score-panel::part(figures) {
      grid-auto-flow: column;
      gap: 1.2em;
      margin-top: 0.6em;
    }
    .stage:not(.match):has(.panel) :is(held-piece, next-piece) {
      width: min(var(--side), var(--rows) * var(--cell) / 6);
    }
    .note {
      grid-area: figures;
      margin-top: 0.6em;
    }
    .stage:not(.match) .foot.panel {
      grid-area: foot;
      width: 100%;
    }
    .match .foot.panel {
      grid-template-columns: minmax(0, 22em);
      justify-content: center;
    }
  }
  /* A match in a small frame keeps its wells and queues, and gives up the names. */
  @container (max-height: 500px) and (max-width: 640px) {
    .stage.match .name,
    .match :is(held-piece, next-piece)::part(label) {
      display: none;
    }
  }
  @container (max-height: 500px) and (max-width: 640px) and (min-aspect-ratio: 5/4) {
    .stage.match {
      --side: 6cqw;
      --middle: 4.4em;
      --margin: 0.7em;
    }
    .match score-panel::part(score) {
      font-size: 0.6em;
    }
  }
`;
