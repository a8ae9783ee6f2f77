import { drawMark, type Mark } from './marks.ts';
import {
  CORNERS,
  fillWithRim,
  SIDES,
  type Joins,
  type CellLook,
  type Pen,
  type Skin,
} from './skin.ts';

const KINDS: Record<string, [colour: string, highContrast: string, mark?: Mark]> = {
  R: ['#ff6b81', '#ff4545', 'circle'],
  G: ['#6fdd8b', '#00d673', 'triangle'],
  B: ['#5c8dff', '#4d9dff', 'square'],
  Y: ['#ffd15c', '#fff200', 'star'],
  P: ['#b98cff', '#f5a6ff', 'plus'],
  O: ['#8d87ab', '#d0d0d0'],
};
const RADIUS = 0.465;
/** The waist between a blob at the origin and one to its right. */
const NECK = 'M.31-.346Q.5-.19 .69-.346V.346Q.5 .19 .31 .346Z';

const colourOf = (kind: string, look: CellLook) => KINDS[kind][look.highContrast ? 1 : 0];

function circle(pen: Pen, radius: number): void {
  pen.beginPath();
  pen.arc(0.5, 0.5, radius, 0, 2 * Math.PI);
}

function fillBody(pen: Pen, joins: Joins): void {
  circle(pen, RADIUS);
  pen.fill();
  for (const [dx, dy] of SIDES) {
    if (!joins(dx, dy)) continue;
    pen.save();
    pen.transform(dx, dy, -dy, dx, 0.5, 0.5);
    pen.fill(new Path2D(NECK));
    pen.restore();
  }
  for (const [dx, dy] of CORNERS) {
    if (joins(dx, dy)) pen.fillRect(0.5, 0.5, dx, dy);
  }
}

function drawShine(pen: Pen, radius: number): void {
  pen.strokeStyle = '#ffffffa6';
  pen.lineWidth = 0.06;
  pen.lineCap = 'round';
  pen.beginPath();
  pen.arc(0.5, 0.5, radius, 1.12 * Math.PI, 1.38 * Math.PI);
  pen.stroke();
}

export const blobs: Skin = {
  isSoft: true,
  colourOf,
  melts: (kind) => KINDS[kind][2] !== undefined,

  drawCell(pen, kind, joins, look) {
    const mark = KINDS[kind][2];
    if (mark) {
      fillWithRim(pen, colourOf(kind, look), 0.06, () => fillBody(pen, joins));
      drawMark(pen, mark, look.highContrast);
      drawShine(pen, 0.34);
    } else {
      pen.strokeStyle = colourOf(kind, look);
      pen.lineWidth = 0.19;
      circle(pen, 0.32);
      pen.stroke();
      drawShine(pen, 0.32);
    }
  },

  drawGhost(pen, kind, _joins, look) {
    pen.strokeStyle = pen.fillStyle = colourOf(kind, look);
    pen.lineWidth = look.highContrast ? 0.07 : 0.045;
    circle(pen, 0.3);
    pen.stroke();
    // The mark is drawn dark, then tinted along with the ring.
    drawMark(pen, KINDS[kind][2] ?? 'circle', false);
    pen.globalCompositeOperation = 'source-in';
    pen.fillRect(0, 0, 1, 1);
  },
};
