import type { Block, Point } from '../../engine/field.ts';
import { centreOf } from '../deeds.ts';
import type { Brush } from './brush.ts';

/** Drawn over the stack and under the falling piece. */
export interface Effect {
  duration: number;
  paint(brush: Brush, progress: number): void;
}

const easeOut = (progress: number) => 1 - (1 - progress) ** 3;
const clamp = (value: number, min: number, max: number) => Math.min(Math.max(value, min), max);

/** Cleared rows light up, and go from the middle outward. */
export function sweep(
  blocks: readonly Block[],
  colour: string,
  flashes: boolean,
  still: boolean,
): Effect {
  return {
    duration: 230,
    paint(brush, progress) {
      const { pen, cell, columns } = brush;
      pen.globalAlpha = (flashes ? 0.9 : 0.25) * (still ? 0.4 : 1 - progress / 2);
      pen.fillStyle = progress < 0.3 ? '#fff' : colour;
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

/** More of them fly further as `power` goes from 0 to 1. */
export function sparks(blocks: readonly Block[], power: number): Effect {
  const count = Math.round(16 + 54 * power);
  const particles = Array.from({ length: count }, (_, i) => {
    const angle = 2 * Math.PI * Math.random();
    const reach = 0.7 + (1.1 + 3 * power) * Math.random();
    return {
      ...blocks[Math.floor((i * blocks.length) / count)],
      dx: reach * Math.cos(angle),
      dy: reach * Math.sin(angle),
      radius: 0.007 + 0.01 * Math.random(),
    };
  });
  return {
    duration: 480 + 280 * power,
    paint(brush, progress) {
      const out = easeOut(progress);
      for (const { x, y, kind, dx, dy, radius } of particles) {
        const height = y + 0.5 + dy * out - 1.1 * progress ** 2;
        const size = radius * brush.columns * (1 - progress ** 2);
        brush.dot(x + 0.5 + dx * out, height, size, brush.sprites.colourOf(kind));
      }
    },
  };
}

/** A thin ring that spreads from a group as it bursts. */
export function shockwave(cells: readonly Point[], colour: string, power: number): Effect {
  const { x, y } = centreOf(cells);
  return {
    duration: 420,
    paint(brush, progress) {
      const { pen, cell } = brush;
      const radius = 0.6 + (0.8 + 5 * power) * easeOut(progress);
      pen.globalAlpha = 0.9 * (1 - progress);
      pen.strokeStyle = colour;
      pen.lineWidth = (0.04 + 0.14 * power) * cell;
      pen.beginPath();
      pen.arc(x * cell, brush.top(y), radius * cell, 0, 2 * Math.PI);
      pen.stroke();
    },
  };
}

const FOUNTAIN_COLOURS = ['#ffd15c', '#ff6b81', '#4fd6e8', '#6fdd8b', '#b98cff', '#fff'];

/** Sparks of every colour that are thrown up from the floor, and fall back. */
export function fountain(): Effect {
  const particles = Array.from({ length: 60 }, (_, i) => ({
    drift: 1.3 * (Math.random() - 0.5),
    height: 0.3 + 0.65 * Math.random(),
    radius: 0.006 + 0.01 * Math.random(),
    colour: FOUNTAIN_COLOURS[i % FOUNTAIN_COLOURS.length],
  }));
  return {
    duration: 1400,
    paint(brush, progress) {
      const { columns, rows } = brush;
      const arc = Math.sin(0.8 * Math.PI * progress ** 0.6);
      for (const { drift, height, radius, colour } of particles) {
        const size = radius * columns * (1 - progress ** 3);
        brush.dot((0.5 + drift * progress ** 0.6) * columns, arc * height * rows, size, colour);
      }
    },
  };
}
