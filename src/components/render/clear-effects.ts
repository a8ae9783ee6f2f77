import type { Block } from '../../engine/field.ts';
import type { Brush } from './brush.ts';

/** Drawn over the stack and under the falling piece. */
export interface Effect {
  duration: number;
  paint(brush: Brush, progress: number): void;
}

const easeOut = (progress: number) => 1 - (1 - progress) ** 3;
const clamp = (value: number, min: number, max: number) => Math.min(Math.max(value, min), max);

/** Cleared rows light up, and go from the middle outward. */
export function sweep(blocks: readonly Block[], flashes: boolean, still: boolean): Effect {
  return {
    duration: 230,
    paint(brush, progress) {
      const { pen, cell, columns } = brush;
      pen.globalAlpha = (flashes ? 0.9 : 0.25) * (still ? 0.4 : 1 - progress / 2);
      pen.fillStyle = '#fff';
      pen.beginPath();
      for (const { x, y } of blocks) {
        const delay = Math.abs(x + 0.5 - columns / 2) / columns;
        const size = cell * (still ? 1 : clamp(2.2 * (1 - progress) + 2 * delay - 1, 0, 1));
        pen.roundRect(
          (x + 0.5) * cell - size / 2,
          brush.top(y + 0.5) - size / 2,
          size,
          size,
          size / 5,
        );
      }
      pen.fill();
    },
  };
}

export function sparks(blocks: readonly Block[], perBlock: number): Effect {
  const count = Math.min(blocks.length * perBlock, 90);
  const particles = Array.from({ length: count }, (_, i) => {
    const angle = 2 * Math.PI * Math.random();
    const reach = 0.7 + 1.3 * Math.random();
    return {
      ...blocks[i % blocks.length],
      dx: reach * Math.cos(angle),
      dy: reach * Math.sin(angle),
      radius: 0.08 + 0.1 * Math.random(),
    };
  });
  return {
    duration: 520,
    paint(brush, progress) {
      const out = easeOut(progress);
      for (const { x, y, kind, dx, dy, radius } of particles) {
        const height = y + 0.5 + dy * out - 1.1 * progress ** 2;
        const size = radius * (1 - progress ** 2);
        brush.dot(x + 0.5 + dx * out, height, size, brush.sprites.colourOf(kind));
      }
    },
  };
}
