import type { Block } from '../../engine/field.ts';
import type { GameName } from '../../engine/setup.ts';
import { blobs } from './blobs.ts';
import { CORNERS, SIDES, type CellLook, type Joins, type Pen, type Skin } from './skin.ts';
import { tiles } from './tiles.ts';

export const SKINS: Record<GameName, Skin> = { lines: tiles, chains: blobs };
const bitOf = (dx: number, dy: number) => 1 << (3 * dy + dx + 4);
/** A diagonal neighbour only shows where both cells between are joined too. */
const NEIGHBOURS = [...SIDES, ...CORNERS].map(([dx, dy]) => ({
  dx,
  dy,
  bit: bitOf(dx, dy),
  between: dx && dy ? bitOf(dx, 0) | bitOf(0, dy) : 0,
}));
const SHEETS_KEPT = 10;

export type Style = 'cell' | 'ghost';

/** The kind of cell at a place in the field. */
export type KindAt = (x: number, y: number) => string | undefined;

export function kindsAmong(blocks: readonly Block[]): KindAt {
  const kinds = new Map(blocks.map(({ x, y, kind }) => [x + 64 * y, kind]));
  return (x, y) => kinds.get(x + 64 * y);
}

export const ALONE: KindAt = () => undefined;

/** One game's cells at one size in device pixels, each drawn once and then stamped. */
export class Sprites {
  static readonly #sheets = new Map<string, Sprites>();
  readonly #images = new Map<string, ImageBitmap>();
  /** One canvas for all the drawing, which is left blank as each image is taken from it. */
  #canvas?: OffscreenCanvas;

  private constructor(
    readonly skin: Skin,
    readonly size: number,
    private readonly look: CellLook,
  ) {}

  static for(game: GameName, size: number, { marks, highContrast, palette }: CellLook): Sprites {
    const key = [game, size, marks, highContrast, palette].join();
    let sheet = Sprites.#sheets.get(key);
    if (!sheet) {
      if (Sprites.#sheets.size >= SHEETS_KEPT) Sprites.#sheets.clear();
      sheet = new Sprites(SKINS[game], size, { marks, highContrast, palette });
      Sprites.#sheets.set(key, sheet);
    }
    return sheet;
  }

  colourOf(kind: string): string {
    return this.skin.colourOf(kind, this.look);
  }

  /** The block as it looks among its neighbours. */
  image({ x, y, kind }: Block, kindAt: KindAt, style: Style = 'cell'): ImageBitmap {
    const melts = this.skin.melts(kind);
    let pattern = 0;
    for (const { dx, dy, bit, between } of melts && kindAt !== ALONE ? NEIGHBOURS : []) {
      if ((pattern & between) === between && kindAt(x + dx, y - dy) === kind) pattern |= bit;
    }
    const key = style + kind + pattern;
    let image = this.#images.get(key);
    if (!image) {
      image = this.#draw(kind, (dx, dy) => (pattern & bitOf(dx, dy)) > 0, style);
      this.#images.set(key, image);
    }
    return image;
  }

  /** Draws a piece's cells ahead of need. */
  prepare(piece: readonly Block[], style?: Style): void {
    const among = kindsAmong(piece);
    for (const block of piece) this.image(block, among, style);
  }

  /** The same in every facing, and with its ghost. */
  prepareInPlay(piece: readonly Block[]): void {
    for (let facing = 0; facing < 4; facing++) {
      piece = piece.map(({ x, y, kind }) => ({ x: y, y: -x, kind }));
      this.prepare(piece);
      this.prepare(piece, 'ghost');
    }
  }

  /** A bitmap cannot change, so unlike a canvas it need not be flushed each time it is stamped. */
  #draw(kind: string, joins: Joins, style: Style): ImageBitmap {
    const canvas = (this.#canvas ??= new OffscreenCanvas(this.size, this.size));
    const pen = penOf(canvas);
    pen.save();
    pen.scale(this.size, this.size);
    if (style === 'ghost') this.skin.drawGhost(pen, kind, joins, this.look);
    else this.skin.drawCell(pen, kind, joins, this.look);
    pen.restore();
    return canvas.transferToImageBitmap();
  }
}

/** A small canvas is quicker to make and to show from ordinary memory than from the GPU's. */
export function penOf(
  canvas: { getContext(kind: '2d', options: object): Pen | null },
  isSmall = true,
): Pen {
  const pen = canvas.getContext('2d', { willReadFrequently: isSmall });
  if (!pen) throw new Error('This browser cannot draw on a canvas');
  return pen;
}

let scratch: OffscreenCanvas | undefined;

/**
 * Gives a canvas a whole new picture, of the canvas's size. Without a GPU, Chromium copies every 2D
 * canvas in every frame, but a bitmap only when it has changed.
 */
export function showPicture(canvas: HTMLCanvasElement, paint: (pen: Pen) => void): void {
  const { width, height } = canvas;
  if (width === 0 || height === 0) return;
  scratch = Object.assign(scratch ?? new OffscreenCanvas(0, 0), { width, height });
  paint(penOf(scratch));
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(scratch.transferToImageBitmap());
}
