export const DROP_MS = 230;
const DROP_SHARE = 0.4;

/**
 * Plays evenly spaced keyframes for `DROP_MS`, and holds the last. An animation that ends wakes
 * Chromium for three frames, so this one runs on unseen, for a frame drawn anyway to cancel.
 */
export function animateDrop(element: Element, keyframes: Keyframe[]): Animation {
  const steps = keyframes.length - 1;
  const spaced = keyframes.map((each, step) => ({ ...each, offset: (DROP_SHARE * step) / steps }));
  return element.animate([...spaced, keyframes[steps]], {
    duration: DROP_MS / DROP_SHARE,
    fill: 'forwards',
  });
}

export const cells = (count: number): string => `calc(${count} * var(--step))`;

/** An element of `overlayStyles`, which only an animation makes visible. */
export function addOverlay<Tag extends 'div' | 'canvas'>(
  well: Element,
  tag: Tag,
  className: 'trail' | 'squash' | 'caption',
): HTMLElementTagNameMap[Tag] {
  return well.appendChild(
    Object.assign(document.createElement(tag), { className, ariaHidden: 'true' }),
  );
}
