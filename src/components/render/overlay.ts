const DROP_MS = 230;
const DROP_SHARE = 0.4;

/**
 * Evenly spaced keyframes that play for `DROP_MS`, again and again. An animation that ends wakes
 * Chromium for three frames, so this one runs on unseen, for a frame drawn anyway to stop.
 */
export class DropAnimation {
  readonly #animation: Animation;

  constructor(element: Element, keyframes: Keyframe[]) {
    const steps = keyframes.length - 1;
    const spaced = keyframes.map((each, at) => ({ ...each, offset: (DROP_SHARE * at) / steps }));
    // The last keyframe holds, since the stack may take longer to settle than this does to end.
    const timing = { duration: DROP_MS / DROP_SHARE, fill: 'forwards' } as const;
    this.#animation = new Animation(
      new KeyframeEffect(element, [...spaced, keyframes[steps]], timing),
    );
  }

  /** Unlike `play()`, this needs no further frame to learn when the animation began. */
  start(): void {
    this.#animation.startTime = document.timeline.currentTime;
  }

  stop(): void {
    this.#animation.cancel();
  }

  stopIfOver(): void {
    if (Number(this.#animation.currentTime) >= DROP_MS) this.stop();
  }
}

export const cells = (count: number): string => `calc(${count} * var(--step))`;

/** An element over the well, which only an animation makes visible. */
export function addOverlay<Tag extends 'div' | 'canvas'>(
  parent: ParentNode,
  tag: Tag,
  className: string,
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(
    Object.assign(document.createElement(tag), { className, ariaHidden: 'true' }),
  );
}

/** Removes the element afterwards, so that it costs nothing between deeds. */
export function playOnce(
  element: Element,
  keyframes: Keyframe[],
  timing: KeyframeEffectOptions,
): void {
  const animation = element.animate(keyframes, timing);
  animation.onfinish = animation.oncancel = () => element.remove();
}
