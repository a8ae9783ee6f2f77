import { html, type TemplateResult } from 'lit';
import { icon, type IconName } from './icons.ts';

/**
 * A button that moves through a replay or a line, and is dimmed if `press` is false. A disabled
 * button would drop the keyboard's focus just as it reaches the end.
 */
export const stepButton = (
  name: IconName,
  label: string,
  press: (() => void) | false,
  look = '',
): TemplateResult =>
  html`<button
    class=${look}
    aria-label=${label}
    aria-disabled=${!press}
    @click=${() => press && press()}
  >
    ${icon(name)}
  </button>`;
