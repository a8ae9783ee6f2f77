import type { Block, Point } from '../engine/field.ts';
import type { Brush } from './brush.ts';
import { kindsAmong, penOf } from './sprites.ts';

/** Drawn over the stack and under the falling piece. */
export interface Effect {
  duration: number;
  paint(brush: Brush, progress: number): void;
}

export interface Caption {
  title: string;
  detail: string;
}

const easeOut = (progress: number) => 1 - (1 - progress) ** 3;
const clamp = (value: number, min: number, max: number) => Math.min(Math.max(value, min), max);

/** Cleared rows light up, and go from the middle outward. */
export function sweep(blocks: readonly Block[], flashes: boolean, still: boolean): Effect {
  const among = kindsAmong(blocks);
  return {
    duration: 230,
    paint(brush, progress) {
      for (const block of blocks) {
        const delay = Math.abs(block.x + 0.5 - brush.columns / 2) / brush.columns;
        const scale = still ? 1 : clamp(2.2 * (1 - progress) + 2 * delay - 1, 0, 1);
        const alpha = (flashes ? 0.9 : 0.25) * (still ? 0.4 : 1 - progress / 2);
        if (scale > 0) brush.stamp(block, { among, style: 'white', scale, alpha });
      }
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

/** A caption's words, centred, with the title's baseline `size` from the top. */
function letter({ title, detail }: Caption, size: number, maxWidth: number): ImageBitmap {
  const canvas = new OffscreenCanvas(1, Math.ceil(2.2 * size));
  const pen = penOf(canvas);
  const lines = [
    { text: title, scale: 1, y: size, colour: '#f6f1ff' },
    { text: detail, scale: 0.52, y: 1.75 * size, colour: '#ffd15c' },
  ];
  const setFont = (scale: number) =>
    (pen.font = `800 ${scale * size}px Inter, system-ui, sans-serif`);
  const widths = lines.map(({ text, scale }) => {
    setFont(scale);
    return pen.measureText(text).width;
  });
  canvas.width = Math.ceil(Math.min(Math.max(...widths) + 0.66 * size, maxWidth));
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.lineWidth = size / 4;
  pen.strokeStyle = '#0c0a1a';
  for (const { text, scale, y, colour } of lines) {
    setFont(scale);
    pen.fillStyle = colour;
    pen.strokeText(text, canvas.width / 2, y, 0.94 * maxWidth);
    pen.fillText(text, canvas.width / 2, y, 0.94 * maxWidth);
  }
  return canvas.transferToImageBitmap();
}

/** Words over the well: above `at`, or high in the middle. */
export function caption(words: Caption, at: Point | null, still: boolean): Effect {
  // Lettered once, since text at a new scale in every frame is slow to draw.
  let image: ImageBitmap | undefined;
  return {
    duration: at ? 1000 : 1200,
    paint(brush, progress) {
      const { pen, cell, columns, rows } = brush;
      const width = columns * cell;
      const size = Math.min(width / 9.5, cell * 1.1);
      image ??= letter(words, size, width);
      const half = image.width / 2;
      pen.translate(
        at ? clamp(at.x * cell, half, width - half) : width / 2,
        Math.max(brush.top(at ? at.y + 0.2 : rows * 0.62) - size, 1.5 * size),
      );
      if (!still) {
        const grown = 0.6 + 0.4 * easeOut(Math.min(1, progress * 7));
        pen.translate(0, -0.5 * size * easeOut(progress));
        pen.scale(grown, grown);
        pen.globalAlpha = Math.min(1, 5 * (1 - progress));
      }
      pen.drawImage(image, -half, -size);
    },
  };
}
