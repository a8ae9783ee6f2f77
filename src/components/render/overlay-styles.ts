import { css } from 'lit';
import { captionStyles } from './caption.ts';
import { lightStyles } from './lights.ts';

/** For the well that holds `Overlays`. It sets `--step` to the size of a cell, and `--columns`. */
export const overlayStyles = css`
  ${captionStyles} ${lightStyles}
  .trail,
  .squash {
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
`;
