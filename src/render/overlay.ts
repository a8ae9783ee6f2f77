/** All that a drop sets off ends together and stays as it ends, which wakes the page least. */
export const DROP_TIMING = { duration: 250, fill: 'forwards' } as const;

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
