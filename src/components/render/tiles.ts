import { drawMark, type Mark } from './marks.ts';
import { colourIn } from './palettes.ts';
import { CORNERS, fillWithRim, type Joins, type CellLook, type Pen, type Skin } from './skin.ts';

const KINDS: Record<string, [colour: string, highContrast: string, mark?: Mark]> = {
  I: ['#4fd6e8', '#7ff6ff', 'bar'],
  O: ['#ffd15c', '#fff200', 'star'],
  T: ['#b98cff', '#f58cff', 'plus'],
  S: ['#6fdd8b', '#00d673', 'triangle'],
  Z: ['#ff6b81', '#ff4545', 'circle'],
  J: ['#5c8dff', '#4d88ff', 'square'],
  L: ['#ff9f55', '#ffa02e', 'diamond'],
  X: ['#6a6488', '#b4b4b4'],
};
const GAP = 0.035;
const RADIUS = 0.2;

function colourOf(kind: string, { highContrast, palette }: CellLook): string {
  const [usual, strong] = KINDS[kind];
  if (highContrast) return strong;
  return palette === undefined ? usual : (colourIn(palette, kind) ?? usual);
}

/** Joined sides run on past the square, so that neighbours meet without a seam. */
function fillBody(pen: Pen, joins: Joins, inset: number): void {
  const edge = (dx: number, dy: number) => (joins(dx, dy) ? -1 : inset);
  const [left, top, right, bottom] = [edge(-1, 0), edge(0, -1), edge(1, 0), edge(0, 1)];
  pen.beginPath();
  pen.roundRect(left, top, 1 - left - right, 1 - top - bottom, RADIUS + GAP - inset);
  for (const [dx, dy] of CORNERS) {
    if (!joins(dx, 0) || !joins(0, dy) || joins(dx, dy)) continue;
    pen.rect(dx < 0 ? inset - 0.5 : 1 - inset, dy < 0 ? inset - 0.5 : 1 - inset, 0.5, 0.5);
  }
  pen.fill('evenodd');
}

export const tiles: Skin = {
  isSoft: false,
  colourOf,
  melts: () => true,

  drawCell(pen, kind, joins, look) {
    fillWithRim(pen, colourOf(kind, look), 0.1, () => fillBody(pen, joins, GAP));
    const mark = KINDS[kind][2];
    if (look.marks && mark) return drawMark(pen, mark, look.highContrast);
    pen.fillStyle = mark ? '#ffffff38' : '#ffffff1a';
    pen.beginPath();
    pen.roundRect(0.27, 0.24, 0.46, 0.46, 0.11);
    pen.fill();
  },

  drawGhost(pen, kind, joins, look) {
    pen.fillStyle = colourOf(kind, look);
    fillBody(pen, joins, GAP);
    pen.globalCompositeOperation = 'destination-out';
    pen.fillStyle = '#000000d9';
    fillBody(pen, joins, GAP + (look.highContrast ? 0.1 : 0.065));
  },
};
