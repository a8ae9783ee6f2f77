import {
  focusedElement,
  moveFocus,
  openModal,
  reachableControls,
  type Direction,
} from '../ui/focus.ts';
import { connectedPads, GamepadReader } from './gamepad.ts';
import { DPAD } from './pad-axes.ts';

const POLL_MS = 30;
const REPEAT_DELAY_MS = 400;
const REPEAT_MS = 110;
const CONFIRM = 0;
const BACK = 1;
const START = 9;

const wayOf = (button: number) =>
  (Object.keys(DPAD) as Direction[]).find((way) => DPAD[way] === button);

/** Steps a slider or a list, and tells whether the element was one. */
function adjust(element: Element | null, step: 1 | -1): boolean {
  if (element?.role === 'slider') {
    // One of the app's own, such as a review's graph, is worked by its keys.
    const key = step === 1 ? 'ArrowRight' : 'ArrowLeft';
    element.dispatchEvent(new KeyboardEvent('keydown', { key }));
    return true;
  }
  const isRange = element instanceof HTMLInputElement && element.type === 'range';
  if (!isRange && !(element instanceof HTMLSelectElement)) return false;
  const before = element.value;
  if (element instanceof HTMLInputElement) {
    element.stepUp(step);
  } else {
    const options = [...element.options].filter((option) => option.selected || !option.disabled);
    const index = options.findIndex((option) => option.selected) + step;
    if (index in options) options[index].selected = true;
  }
  if (element.value !== before) {
    element.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    element.dispatchEvent(new Event('change', { bubbles: true }));
  }
  return true;
}

function steer(way: Direction): void {
  const isAcross = way === 'left' || way === 'right';
  if (!isAcross || !adjust(focusedElement(), way === 'left' ? -1 : 1)) moveFocus(way);
}

function confirm(): void {
  const focused = focusedElement();
  const control = reachableControls().find((element) => element === focused);
  if (control) control.click();
  else moveFocus('down');
}

function goBack(): void {
  const dialog = openModal();
  if (dialog) {
    // What requestClose does, for browsers with and without it.
    if (dialog.dispatchEvent(new Event('cancel', { cancelable: true }))) dialog.close();
  } else if (!/^(#\/?)?$/.test(location.hash)) {
    history.back();
  }
}

function start(): void {
  reachableControls()
    .find((element) => element.hasAttribute('data-start'))
    ?.click();
}

/** Lets a gamepad work every screen outside play. No timer runs without a gamepad. */
export function steerMenusByGamepad(isPlaying: () => boolean): void {
  const reader = new GamepadReader();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let held: { way: Direction; repeatAt: number } | undefined;

  function stopSteering() {
    reader.ignoreHeld();
    held = undefined;
  }

  function poll() {
    clearTimeout(timer);
    if (connectedPads().length === 0) return stopSteering();
    timer = setTimeout(poll, POLL_MS);
    if (isPlaying() || focusedElement()?.hasAttribute('data-capturing')) return stopSteering();

    const now = performance.now();
    const { pressed, released } = reader.read();
    if (held && released.includes(DPAD[held.way])) held = undefined;
    const way = pressed.map(wayOf).find(Boolean);
    if (way) {
      held = { way, repeatAt: now + REPEAT_DELAY_MS };
      steer(way);
    } else if (held && now >= held.repeatAt) {
      held.repeatAt = now + REPEAT_MS;
      steer(held.way);
    }
    if (pressed.includes(CONFIRM)) confirm();
    else if (pressed.includes(BACK)) goBack();
    else if (pressed.includes(START)) start();
  }

  window.addEventListener('gamepadconnected', poll);
  poll();
}

/** The next button or axis to be pressed, for rebinding. Rejects with the signal's reason if aborted. */
export async function nextGamepadButton(signal: AbortSignal): Promise<number> {
  const reader = new GamepadReader();
  for (;;) {
    signal.throwIfAborted();
    const button = reader.read({ isBound: () => true, countsFirstPress: true }).pressed.at(0);
    if (button !== undefined) return button;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
