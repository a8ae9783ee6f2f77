import { css } from 'lit';

/** For `<well-crowd>`, which sets a tile's `--slot` and `--height`, its well's `--width`, and how many go `--across`. */
export const crowdStyles = css`
  :host {
    --gap: 3px;
    display: grid;
    place-content: center;
    contain: size;
    isolation: isolate;
  }
  .tiles {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    width: calc(var(--across) * var(--slot));
  }
  .tile {
    --spare: calc((var(--slot) - var(--width)) / 2);
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    box-sizing: border-box;
    width: var(--slot);
    height: var(--height);
    padding: 0 calc(var(--gap) + var(--spare)) var(--gap);
    border: 0;
    background: none;
    color: var(--ink);
    font: inherit;
    font-size: clamp(9px, var(--width) / 7, 15px);
    font-weight: 700;
    line-height: 1.3;
    text-align: center;
    touch-action: none;
  }
  button {
    cursor: pointer;
  }
  :focus-visible {
    outline: 3px solid var(--focus);
  }
  .name,
  .note {
    margin-inline: calc(-1 * var(--spare));
  }
  .name {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    min-width: 0;
  }
  .name span,
  .note {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .face {
    flex: none;
    width: 1.2em;
    height: 1.2em;
  }
  /* Too small to read, a name would only take room from its well. */
  :host([tiny]) .name,
  :host(:not([large])) .face {
    display: none;
  }
  :host(:not([large])) .name span {
    text-overflow: clip;
  }
  small-well {
    grid-row: 2;
    border-radius: 3px;
    box-shadow: 0 0 0 1px var(--chip);
  }
  .attacker small-well {
    box-shadow: 0 0 0 2px #ff6b81;
  }
  .target small-well {
    outline: 2px solid var(--link);
  }
  .target.attacker small-well {
    outline-offset: 2px;
  }
  .out :is(small-well, game-board) {
    opacity: 0.35;
  }
  .over {
    position: absolute;
    z-index: 2;
    inset: 30% 0 auto;
    color: #f6f1ff;
    font-size: calc(var(--width) / 3);
    font-weight: 800;
    line-height: 1;
    text-shadow: 0 1px 4px #0c0a1a;
    pointer-events: none;
  }
  .over.word {
    font-size: max(9px, var(--width) / 6);
  }
  .marks {
    position: absolute;
    inset: 22% 0 auto;
    display: flex;
    justify-content: center;
  }
  .marks svg {
    width: min(0.46 * var(--width), 28px);
    fill: none;
    stroke: #ffd15c;
    stroke-width: 2.6;
    stroke-linecap: round;
  }
  .marks .attacking {
    fill: #ff6b81;
    stroke: none;
  }

  :host([large]) {
    --gap: clamp(6px, var(--width) / 22, 20px);
  }
  :host([large]) .tile {
    --strip: clamp(14px, var(--height) / 22, 40px);
    grid-template: auto auto minmax(0, 1fr) auto / minmax(0, 1fr);
    font-size: clamp(11px, min(var(--width) / 7.5, 12px + var(--width) / 14, 3.6vw), 56px);
  }
  game-board {
    grid-area: 3 / 1;
    font-size: calc(var(--width) / 14);
  }
  attack-tray {
    --meter-left: -4px;
    --cell: calc(var(--width) / 12);
    grid-area: 2 / 1 / 4;
    font-size: calc(0.8 * var(--strip));
  }
  .strip {
    grid-area: 2 / 1;
    height: var(--strip);
  }
  .note {
    grid-area: 4 / 1;
    min-height: 1.7em;
    padding-top: 0.3em;
    box-sizing: border-box;
    color: var(--dim);
    font-size: 0.72em;
  }
`;
