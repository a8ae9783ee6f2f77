/** A control that acts as it is touched has `data-acts-on-touch`, and needs no click. */
const CLICKED = ':is(button, a[href]):not([data-acts-on-touch])';

function isOver({ clientX, clientY }: Touch, element: Element): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/**
 * Browsers do not turn a tap into a click while another finger is down, as a thumb often is in
 * play. This sends the missing click.
 */
export function clickBySecondFinger(surface: HTMLElement, signal: AbortSignal): void {
  let hasHadSeveral = false;
  const land = ({ touches }: TouchEvent) => (hasHadSeveral = touches.length > 1);
  function lift(event: TouchEvent) {
    const control = event
      .composedPath()
      .find((node): node is HTMLElement => node instanceof HTMLElement && node.matches(CLICKED));
    if (!hasHadSeveral || !control) return;
    if (![...event.changedTouches].some((touch) => isOver(touch, control))) return;
    // In case this browser would click after all.
    if (event.cancelable) event.preventDefault();
    control.click();
  }
  surface.addEventListener('touchstart', land, { signal, passive: true });
  surface.addEventListener('touchend', lift, { signal });
}
