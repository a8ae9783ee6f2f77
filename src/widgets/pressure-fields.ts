import { css, html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Option, OptionName } from '../catalogue/options.ts';
import { PRESSURE_OPTIONS } from '../catalogue/shared-options.ts';
import { t } from '../words/translate.ts';
import { optionField } from './option-field.ts';

interface Entry {
  name: OptionName;
  option: Option;
  value: number;
}

export const isPressure = ({ name }: Entry): boolean => name in PRESSURE_OPTIONS;

export const pressureStyles = css`
  summary {
    align-content: center;
    min-height: 44px;
    color: var(--link);
    font-weight: 700;
    cursor: pointer;
  }
`;

/**
 * The options for pressure among a mode's `entries`, folded away unless one of them is in use.
 * Nothing if the mode has none. It needs `pressureStyles`.
 */
export function pressureFields(
  entries: Entry[],
  choose: (name: OptionName, value: number) => void,
): TemplateResult | null {
  const own = entries.filter(isPressure);
  if (own.length === 0) return null;
  const isInUse = own.some(({ option, value }) => value !== option.initial);
  // It is only ever opened from here, so that it does not close under the finger that chose None.
  const open = (details?: Element) => isInUse && details?.toggleAttribute('open', true);
  return html`<details ${ref(open)}>
    <summary>${t('options.pressure')}</summary>
    <div class="stack">
      <small class="dim">${t('options.aboutPressure')}</small>
      ${repeat(
        own,
        ({ name }) => name,
        (entry) => optionField(entry, (value) => choose(entry.name, value)),
      )}
    </div>
  </details>`;
}
