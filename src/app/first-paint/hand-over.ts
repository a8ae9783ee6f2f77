// The prerendered home gives way to the real screen without losing what the player was doing on it.

const controlsIn = (home: Element | null) => [
  ...(home?.shadowRoot?.querySelectorAll<HTMLElement>('a, button') ?? []),
];

/** A click is lost if its element is replaced between the press and the release. */
export async function untilReleased(): Promise<void> {
  while (document.querySelector('.prerendered:active')) await new Promise(requestAnimationFrame);
}

/** The real home may have more controls, such as Continue, so a place in the list would not do. */
const nameOf = (control?: HTMLElement) =>
  control && (control.getAttribute('href') ?? control.ariaLabel ?? control.textContent.trim());

/** Notes the control in use. The function that it returns takes up the same one on the real home. */
export function noteControlInUse(): (home: Element | null) => void {
  const controls = controlsIn(document.querySelector('.prerendered'));
  const [focused, pressed] = [':focus', '[aria-busy]'].map((state) =>
    nameOf(controls.find((control) => control.matches(state))),
  );
  return (home) => {
    // The last, since Continue comes first and may lead to the same address.
    const named = (name?: string) => controlsIn(home).findLast((each) => nameOf(each) === name);
    named(focused)?.focus();
    named(pressed)?.click();
  };
}
