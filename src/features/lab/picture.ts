import { LAB_MODE } from '../../catalogue/catalogue.ts';
import { makeSetup } from '../../catalogue/variant.ts';
import { Brush } from '../../components/render/brush.ts';
import { penOf, Sprites } from '../../components/render/sprites.ts';
import { paintWell } from '../../components/render/well.ts';
import { ONLY_SEAT, startGame, viewOf } from '../../engine/game.ts';
import type { Board, GameName } from '../../engine/setup.ts';
import { settings } from '../../storage/settings.ts';

const CELL = 48;
const MARGIN = 12;

/** The board as a PNG, by the same painter as on the screen. */
export function pictureOf(game: GameName, board: Board): Promise<Blob | null> {
  const rows = Math.max(board.height + 1, board.rows.length);
  const canvas = document.createElement('canvas');
  canvas.width = board.width * CELL + 2 * MARGIN;
  canvas.height = rows * CELL + 2 * MARGIN;
  const pen = penOf(canvas);
  pen.fillStyle = '#0c0a1a';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.translate(MARGIN, MARGIN);
  const view = viewOf(startGame(makeSetup({ game, mode: LAB_MODE }, { board })), ONLY_SEAT);
  const brush = new Brush(pen, Sprites.for(game, CELL, settings.value), board.width, rows);
  paintWell(brush, { ...view, fatal: null }, { ghost: false, still: true });
  return new Promise((resolve) => canvas.toBlob(resolve));
}
