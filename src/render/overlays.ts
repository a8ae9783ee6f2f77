import type { Block } from '../engine/field.ts';
import { ALONE, penOf, type Sprites } from './sprites.ts';

// These effects come with every piece. As elements that the browser animates by itself, they cost
// no redrawing of the well. Their container sets `--step` to the size of a cell.

const TRAIL_MS = 260;
const LONGEST_TRAIL = 10;
const SQUASH_MS = 240;
const SQUASH = ['1', '1.27 0.73', '1.05 0.95', '0.95 1.05', '1'];

function play(
  element: HTMLElement,
  { x, y }: Block,
  rows: number,
  keyframes: PropertyIndexedKeyframes,
  duration: number,
): Animation {
  const cells = (count: number) => `calc(${count} * var(--step))`;
  Object.assign(element.style, {
    position: 'absolute',
    left: cells(x),
    bottom: cells(y),
    width: cells(1),
    height: cells(rows),
    transformOrigin: 'bottom',
  });
  const animation = element.animate(keyframes, duration);
  animation.onfinish = animation.oncancel = () => element.remove();
  return animation;
}

/** The streak that a hard drop leaves above the piece. */
export function showTrail(
  behind: Element,
  sprites: Sprites,
  blocks: readonly Block[],
  rows: number,
  still: boolean,
): void {
  const keyframes = still
    ? { opacity: [0.25, 0.25] }
    : { opacity: [0.5, 0], scale: ['0.84 1', '0.84 0.4'] };
  for (const block of blocks) {
    if (blocks.some(({ x, y }) => x === block.x && y > block.y)) continue;
    const streak = behind.appendChild(document.createElement('div'));
    streak.style.background = `linear-gradient(transparent, ${sprites.colourOf(block.kind)})`;
    play(
      streak,
      { ...block, y: block.y + 0.5 },
      Math.min(rows, LONGEST_TRAIL) + 0.5,
      keyframes,
      TRAIL_MS,
    );
  }
}

/** A block that has just landed. The well must leave it out until this has finished. */
export function showSquash(behind: Element, sprites: Sprites, block: Block): Animation {
  const canvas = behind.appendChild(document.createElement('canvas'));
  canvas.width = canvas.height = sprites.size;
  penOf(canvas).drawImage(sprites.image(block, ALONE), 0, 0);
  return play(canvas, block, 1, { scale: SQUASH }, SQUASH_MS);
}
