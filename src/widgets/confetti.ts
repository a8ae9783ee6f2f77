import { css, html, type TemplateResult } from 'lit';
import { settings } from '../storage/settings.ts';

const PIECES = 44;

/** The same scatter every time. Steps of these sizes never fall into a pattern that the eye can find. */
const SCATTER = Array.from({ length: PIECES }, (_, n) => {
  const [across, up, spin] = [0.618, 0.755, 0.57].map((step) => (n * step) % 1);
  return html`<i
    style="--across: ${across - 0.5}; --up: ${up}; --spin: ${spin}; --hue: ${n * 67}"
  ></i>`;
});

export const confettiStyles = css`
  .confetti {
    position: fixed;
    z-index: 3;
    inset: 0;
    overflow: clip;
    pointer-events: none;
  }
  .confetti i {
    --time: calc((1.7s + var(--spin) * 0.9s) * var(--motion));
    position: absolute;
    inset: 42% auto auto 50%;
    width: calc(7px + 0.7vmin);
    height: calc(4px + 0.4vmin);
    border-radius: 2px;
    background: hsl(var(--hue) 90% 66%);
    opacity: 0;
    animation:
      spread var(--time) cubic-bezier(0.1, 0.8, 0.4, 1),
      flutter var(--time) linear;
  }
  @keyframes spread {
    to {
      translate: calc(var(--across) * min(110vw, 900px)) calc(-8vh - var(--up) * 36vh);
    }
  }
  @keyframes flutter {
    0%,
    75% {
      opacity: 1;
    }
    0% {
      transform: translateY(0) rotate(0deg);
    }
    25% {
      transform: translateY(2vh) rotate(calc(var(--spin) * 400deg));
    }
    100% {
      transform: translateY(55vh) rotate(calc(300deg + var(--spin) * 900deg));
    }
  }
`;

/** Thrown once over the whole screen, as it appears. It needs `confettiStyles`. */
export const confetti = (): TemplateResult | null =>
  settings.value.effects === 'full'
    ? html`<div class="confetti" aria-hidden="true">${SCATTER}</div>`
    : null;
