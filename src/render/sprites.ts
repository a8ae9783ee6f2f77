import type { Block } from '../engine/field.ts';
import type { GameName } from '../engine/setup.ts';
import { blobs } from './blobs.ts';
import { CORNERS, SIDES, type Joins, type Look, type Pen, type Skin } from './skin.ts';
import { tiles } from './tiles.ts';

const SKINS: Record<GameName, Skin> = { lines: tiles, chains: blobs };
const NEIGHBOURS = [...SIDES, ...CORNERS];
const SHEETS_KEPT = 10;

export type Style = 'cell' | 'ghost' | 'white';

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

  private constructor(
    readonly skin: Skin,
    readonly size: number,
    private readonly look: Look,
  ) {}

  static for(game: GameName, size: number, { marks, highContrast }: Look): Sprites {
    const key = [game, size, marks, highContrast].join();
    let sheet = Sprites.#sheets.get(key);
    if (!sheet) {
      if (Sprites.#sheets.size >= SHEETS_KEPT) Sprites.#sheets.clear();
      sheet = new Sprites(SKINS[game], size, { marks, highContrast });
      Sprites.#sheets.set(key, sheet);
    }
    return sheet;
  }

  colourOf(kind: string): string {
    return this.skin.colourOf(kind, this.look);
  }

  /** The block as it looks among its neighbours. */
  image({ x, y, kind }: Block, kindAt: KindAt, style: Style = 'cell'): ImageBitmap {
    const same = (dx: number, dy: number) => kindAt(x + dx, y - dy) === kind;
    // A diagonal neighbour only shows where both cells between are joined too.
    const melts = this.skin.melts(kind);
    const joins: Joins = (dx, dy) =>
      melts && same(dx, dy) && (dx * dy === 0 || (same(dx, 0) && same(0, dy)));
    const pattern = NEIGHBOURS.reduce((bits, [dx, dy]) => 2 * bits + Number(joins(dx, dy)), 0);
    const key = style + kind + pattern;
    let image = this.#images.get(key);
    if (!image) this.#images.set(key, (image = this.#draw(kind, joins, style)));
    return image;
  }

  /** A bitmap cannot change, so unlike a canvas it need not be flushed each time it is stamped. */
  #draw(kind: string, joins: Joins, style: Style): ImageBitmap {
    const canvas = new OffscreenCanvas(this.size, this.size);
    const pen = penOf(canvas);
    pen.scale(this.size, this.size);
    if (style === 'ghost') this.skin.drawGhost(pen, kind, joins, this.look);
    else this.skin.drawCell(pen, kind, joins, this.look);
    if (style === 'white') {
      pen.globalCompositeOperation = 'source-in';
      pen.fillStyle = '#fff';
      pen.fillRect(0, 0, 1, 1);
    }
    return canvas.transferToImageBitmap();
  }
}

export function penOf(canvas: { getContext(kind: '2d'): Pen | null }): Pen {
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw on a canvas');
  return pen;
}
