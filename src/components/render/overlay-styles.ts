import { css } from 'lit';

/** For the well that holds `Overlays`. It sets `--step` to the size of a cell, and `--columns`. */
export const overlayStyles = css`
  .trail,
  .squash,
  .caption {
    position: absolute;
    inset: auto auto 0 0;
    opacity: 0;
    transform-origin: bottom;
    pointer-events: none;
    will-change: transform, opacity;
  }
  .trail {
    inset: 0;
  }
  .squash {
    width: var(--step);
  }
  .caption {
    padding: 0 0.3em;
    color: #f6f1ff;
    font-size: max(12px, var(--step) * min(var(--columns) / 9.5, 1.1));
    font-weight: 800;
    line-height: 1.15;
    text-align: center;
    -webkit-text-stroke: 0.25em #0c0a1a;
    paint-order: stroke;
  }
  .caption::before {
    content: attr(data-title);
  }
  .caption::after {
    content: attr(data-detail);
    display: block;
    color: #ffd15c;
    font-size: 0.52em;
  }
`;
