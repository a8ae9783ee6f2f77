import { css, html } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { CanvasSize, resetCanvas } from '../controllers/canvas-size.ts';
import { blocksOf, moved, type Block } from '../engine/field.ts';
import type { GameName } from '../engine/setup.ts';
import { Brush } from '../render/brush.ts';
import { penOf, Sprites } from '../render/sprites.ts';
import { settings } from '../storage/settings.ts';
import { AppElement } from './app-element.ts';

/** The blocks of board text, from the top row down. */
export const blocksIn = (...rows: string[]): Block[] => blocksOf(rows.reverse());

/** A few blocks drawn by the game's own painter, as large as fits, in the middle of its box. */
@customElement('block-picture')
export class BlockPicture extends AppElement {
  static override styles = css`
    :host {
      display: grid;
      place-content: center;
      contain: size;
    }
  `;

  @property() game: GameName = 'lines';
  /** Those in lower case are drawn as ghosts. */
  @property({ attribute: false }) blocks: readonly Block[] = [];
  /** Leaves room for this many columns, so that pictures side by side share a scale. */
  @property({ type: Number }) columns = 1;
  @query('canvas') private canvas!: HTMLCanvasElement | null;

  readonly #size = new CanvasSize(this, () => this.updated());

  protected override render() {
    return html`<canvas aria-hidden="true" width="0" height="0"></canvas>`;
  }

  protected override updated(): void {
    const { canvas, blocks } = this;
    if (!canvas) return;
    if (blocks.length === 0) return resetCanvas(canvas, 0, 0);
    const [xs, ys] = [blocks.map(({ x }) => x), blocks.map(({ y }) => y)];
    const [left, bottom] = [Math.min(...xs), Math.min(...ys)];
    const [columns, rows] = [Math.max(...xs) - left + 1, Math.max(...ys) - bottom + 1];
    const cell = this.#size.cellFor(Math.max(columns, this.columns), rows);
    if (cell === 0) return;
    resetCanvas(canvas, columns * cell, rows * cell);
    const brush = new Brush(
      penOf(canvas),
      Sprites.for(this.game, cell, settings.value),
      columns,
      rows,
    );
    const placed = blocks.map((block) => moved(block, -left, -bottom));
    const isSolid = ({ kind }: Block) => kind === kind.toUpperCase();
    const ghosts = placed.filter((block) => !isSolid(block));
    brush.stampAll(placed.filter(isSolid));
    brush.stampAll(
      ghosts.map((block) => ({ ...block, kind: block.kind.toUpperCase() })),
      { style: 'ghost' },
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'block-picture': BlockPicture;
  }
}
