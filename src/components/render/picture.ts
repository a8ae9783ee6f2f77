import { moved, type Block } from '../../engine/field.ts';
import { Brush } from './brush.ts';
import type { Pen } from './skin.ts';
import type { Sprites } from './sprites.ts';

/** A few blocks, cropped to the cells that they span. Those in lower case are ghosts. */
export class Picture {
  readonly columns: number;
  readonly rows: number;
  readonly #blocks: Block[];

  constructor(blocks: readonly Block[]) {
    const [xs, ys] = [blocks.map(({ x }) => x), blocks.map(({ y }) => y)];
    const [left, bottom] = [Math.min(...xs), Math.min(...ys)];
    this.columns = Math.max(...xs) - left + 1;
    this.rows = Math.max(...ys) - bottom + 1;
    this.#blocks = blocks.map((block) => moved(block, -left, -bottom));
  }

  paint(pen: Pen, sprites: Sprites): void {
    const brush = new Brush(pen, sprites, this.columns, this.rows);
    const isSolid = ({ kind }: Block) => kind === kind.toUpperCase();
    const ghosts = this.#blocks.filter((block) => !isSolid(block));
    brush.stampAll(this.#blocks.filter(isSolid));
    brush.stampAll(
      ghosts.map((block) => ({ ...block, kind: block.kind.toUpperCase() })),
      { style: 'ghost' },
    );
  }
}
