export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** The settings that change how cells are drawn. */
export interface CellLook {
  marks: boolean;
  highContrast: boolean;
  /** The level, under rules whose colours change with it. */
  palette?: number;
}

/** Whether the cell at this offset, with y downward, melts into the one being drawn. */
export type Joins = (dx: number, dy: number) => boolean;

/** How one game's cells look. It draws in a unit square. */
export interface Skin {
  /** Whether its cells squash as they land. */
  isSoft: boolean;
  colourOf(kind: string, look: CellLook): string;
  melts(kind: string): boolean;
  drawCell(pen: Pen, kind: string, joins: Joins, look: CellLook): void;
  drawGhost(pen: Pen, kind: string, joins: Joins, look: CellLook): void;
}

// prettier-ignore
export const SIDES = [[1, 0], [0, 1], [-1, 0], [0, -1]] as const;
// prettier-ignore
export const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]] as const;

/** Fills a body in `colour`, leaving a darker rim along its underside. */
export function fillWithRim(pen: Pen, colour: string, rim: number, fillBody: () => void): void {
  pen.save();
  pen.fillStyle = colour;
  fillBody();
  pen.globalCompositeOperation = 'source-atop';
  pen.fillStyle = '#140a3c52';
  pen.fillRect(0, 0, 1, 1);
  pen.translate(0, -rim);
  pen.fillStyle = colour;
  fillBody();
  pen.restore();
}
