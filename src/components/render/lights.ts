import { css, unsafeCSS } from 'lit';
import { widthOf, type Point } from '../../engine/field.ts';
import type { View } from '../../engine/well.ts';
import { centreOf, GOLD, GREAT, GREATEST, type Deed } from '../deeds.ts';
import type { Look } from '../look.ts';
import { addOverlay, playOnce } from './overlay.ts';

/** Below this power, as for a single row, the flash of the rows is enough. */
const FAINTEST = 0.09;

/** All but the rim lie inside the well and behind the stack, so they can hide nothing. */
export const lightStyles = css`
  .lights,
  .light {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    pointer-events: none;
  }
  .lights {
    overflow: hidden;
  }
  .light {
    opacity: 0;
  }
  .rim {
    box-shadow:
      0 0 0 3px var(--well),
      0 0 0 5px,
      0 0 calc(var(--power) * 2 * var(--step)) 4px;
  }
  .glow,
  .halo,
  .swirl,
  .rays {
    --reach: calc(var(--size) * var(--columns) * var(--step));
    inset: auto auto calc(var(--y) * var(--step) - var(--reach) / 2)
      calc(var(--x) * var(--step) - var(--reach) / 2);
    width: var(--reach);
    height: var(--reach);
    border-radius: 50%;
  }
  .glow {
    --size: calc(0.7 + 2 * var(--power));
    background: radial-gradient(closest-side, currentColor, transparent);
  }
  .halo {
    --size: 3;
    background: radial-gradient(
      closest-side,
      #0000 68%,
      ${unsafeCSS(GOLD)} 74%,
      #0000 76% 88%,
      ${unsafeCSS(GOLD)} 97%,
      #0000
    );
  }
  .swirl {
    --size: 1.9;
    background: repeating-conic-gradient(#0000 0deg 30deg, currentColor 118deg, #0000 120deg);
    mask: radial-gradient(closest-side, #0000 45%, #000 80%, #0000);
  }
  .rays {
    --size: 2.6;
    background: repeating-conic-gradient(#0000 0deg, currentColor 8deg 12deg, #0000 20deg 30deg);
    mask: radial-gradient(closest-side, #0000 10%, #000 30%, #0000);
  }
  .beams {
    bottom: calc((var(--y) - 2) * var(--step));
    background: repeating-linear-gradient(
      90deg,
      #0000 0,
      currentColor calc(var(--step)),
      #0000 calc(2 * var(--step))
    );
    mask: linear-gradient(#0000, #000);
    transform-origin: bottom;
  }
  .walls {
    top: calc(max(0, 0.7 - 0.09 * var(--combo)) * 100%);
    background: linear-gradient(90deg, #ff9f55, #0000 22% 78%, #ff9f55);
    mask: linear-gradient(#0000, #000 40%);
    transform-origin: bottom;
  }
`;

type Light = 'rim' | 'glow' | 'halo' | 'swirl' | 'rays' | 'beams' | 'walls';

/** How bright each gets, and how it moves from its start to its end. */
const LIGHTS: Record<Light, { peak: number; transform?: [string, string] }> = {
  rim: { peak: 1 },
  glow: { peak: 0.5, transform: ['scale(0.4)', 'scale(1)'] },
  halo: { peak: 0.9, transform: ['scale(0.1)', 'scale(1)'] },
  swirl: { peak: 0.8, transform: ['rotate(0deg) scale(0.3)', 'rotate(330deg) scale(1)'] },
  rays: { peak: 0.34, transform: ['rotate(0deg) scale(0.5)', 'rotate(40deg) scale(1)'] },
  beams: { peak: 0.6, transform: ['scaleY(0.2)', 'scaleY(1.15)'] },
  walls: { peak: 0.75, transform: ['scaleY(0.3)', 'scaleY(1)'] },
};

function lightsOf(
  { kind, power, cells, backToBack, combo = 0 }: Deed,
  { still, calm }: Look,
): Light[] {
  if (still || calm) return ['rim'];
  const wanted = {
    rim: true,
    glow: cells.length > 0,
    rays: power >= GREAT,
    beams: kind === 'quad',
    swirl: kind === 'spin',
    walls: combo > 0,
    halo: kind === 'link' ? power >= GREATEST : backToBack,
  };
  return (Object.keys(wanted) as Light[]).filter((light) => wanted[light]);
}

/** The light that a deed throws in its well. */
export class Lights {
  readonly #inside: HTMLElement;

  constructor(private readonly well: HTMLElement) {
    this.#inside = addOverlay(well, 'div', 'lights');
  }

  /** Rays come from `stage`, where the words of the deed are. */
  show(deed: Deed, view: View, look: Look, stage?: Point): void {
    const { power, colour, cells, combo = 0 } = deed;
    if (power < FAINTEST) return;
    const middle = stage ?? { x: widthOf(view.field) / 2, y: view.height * 0.6 };
    for (const light of lightsOf(deed, look)) {
      const { peak, transform } = LIGHTS[light];
      const { x, y } = light === 'rays' || cells.length === 0 ? middle : centreOf(cells);
      const element = addOverlay(
        light === 'rim' ? this.well : this.#inside,
        'div',
        `light ${light}`,
      );
      element.style.cssText = `color: ${colour}; --power: ${look.calm ? 0.1 : power}; --x: ${x}; --y: ${y}; --combo: ${combo}`;
      const brightest = peak * (0.45 + 0.55 * power);
      const keyframes = [
        { opacity: 0, transform: transform?.[0] ?? 'none' },
        { opacity: brightest, offset: 0.2 },
        { opacity: 0.7 * brightest, offset: 0.8 },
        { opacity: 0, transform: transform?.[1] ?? 'none' },
      ];
      playOnce(element, keyframes, { duration: 550 + 1000 * power, easing: 'ease-out' });
    }
  }
}
