import { axisInput, FIRST_AXIS_INPUT } from '../formats/stored/settings.ts';
import { t } from '../words/translate.ts';

interface KeyboardWithLayout {
  getLayoutMap?(): Promise<ReadonlyMap<string, string>>;
}

const NAMES: Partial<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  ShiftLeft: 'Shift',
  ControlLeft: 'Ctrl',
  ControlRight: 'Right Ctrl',
  AltLeft: 'Alt',
  MetaLeft: 'Meta',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** In the order of the standard mapping, as printed on the commonest pads. */
const BUTTONS = 'A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← → Home'.split(' ');

/** A readable name for a `KeyboardEvent.code`, as on a US keyboard. */
export const keyLabel = (code: string): string =>
  NAMES[code] ??
  code
    .replace(/^(Key|Digit)(?=.$)/, '')
    .replace(/^(Shift|Alt|Meta)Right$/, 'Right$1')
    .replace(/([a-z])([A-Z\d])/g, '$1 $2');

/** Names keys by what is printed on the player's own, where the browser tells. */
export async function loadKeyLabels(): Promise<(code: string) => string> {
  const { keyboard } = navigator as { keyboard?: KeyboardWithLayout | null };
  // The request is refused inside a frame.
  const layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
  return (code) => {
    const printed = layout?.get(code)?.trim();
    if (!printed) return keyLabel(code);
    const capital = printed.toUpperCase();
    // ß has no capital of one letter.
    return capital.length === printed.length ? capital : printed;
  };
}

export function buttonLabel(input: number): string {
  if (input < FIRST_AXIS_INPUT) return BUTTONS.at(input) ?? `#${input}`;
  const axis = Math.floor((input - FIRST_AXIS_INPUT) / 2);
  return `${t('common.axis')} ${axis}${input === axisInput(axis, 1) ? '+' : '−'}`;
}
