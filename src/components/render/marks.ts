import type { Pen } from './skin.ts';

function polygon(corners: number, radius: (corner: number) => number, dy = 0): string {
  const points = Array.from({ length: corners }, (_, i) => {
    const angle = (2 * Math.PI * i) / corners;
    return `${radius(i) * Math.sin(angle)} ${dy - radius(i) * Math.cos(angle)}`;
  });
  return `M${points.join('L')}Z`;
}

/** SVG paths, about 2 units across and centred on the origin. */
const MARKS = {
  circle: 'M-.8 0a.8 .8 0 1 0 1.6 0a.8 .8 0 1 0-1.6 0',
  triangle: polygon(3, () => 1, 0.15),
  square: 'M-.7-.7h1.4v1.4h-1.4Z',
  star: polygon(10, (corner) => (corner % 2 ? 0.48 : 1.08), 0.06),
  plus: 'M-.17-.9h.34v.73h.73v.34h-.73v.73h-.34v-.73h-.73v-.34h.73Z',
  diamond: polygon(4, () => 0.95),
  bar: 'M-.9-.2h1.8v.4h-1.8Z',
};

export type Mark = keyof typeof MARKS;

/** Tells a cell's kind without its colour. */
export function drawMark(pen: Pen, mark: Mark, strong: boolean): void {
  const path = new Path2D(MARKS[mark]);
  pen.save();
  pen.translate(0.5, 0.48);
  pen.scale(0.19, 0.19);
  pen.fillStyle = strong ? '#000' : '#140a28a6';
  pen.fill(path);
  pen.restore();
}
