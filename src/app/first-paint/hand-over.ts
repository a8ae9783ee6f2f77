// The prerendered home gives way to the real screen without losing what the player was doing on it.

const controlsIn = (home: Element | null) => [
  ...(home?.shadowRoot?.querySelectorAll<HTMLElement>('a, button') ?? []),
];

/** A click is lost if its element is replaced between the press and the release. */
export async function untilReleased(): Promise<void> {
  while (document.querySelector('.prerendered:active')) await new Promise(requestAnimationFrame);
}

/** Notes the control in use. The function that it returns takes up the same one on the real home. */
export function noteControlInUse(): (home: Element | null) => void {
  const controls = controlsIn(document.querySelector('.prerendered'));
  const focused = controls.findIndex((control) => control.matches(':focus'));
  const pressed = controls.findIndex((control) => control.hasAttribute('aria-busy'));
  return (home) => {
    controlsIn(home)[focused]?.focus();
    controlsIn(home)[pressed]?.click();
  };
}
