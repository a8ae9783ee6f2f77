import { signal } from '@preact/signals-core';

const root = document.documentElement;
const isMarked = () => root.hasAttribute('data-playing');

/** Whether a game is live. Sync then does nothing, so that it cannot cost a frame. */
export const isPlaying = signal(isMarked());

new MutationObserver(() => (isPlaying.value = isMarked())).observe(root, {
  attributeFilter: ['data-playing'],
});
