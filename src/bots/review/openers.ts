import {
  blocksOf,
  cellAt,
  EMPTY,
  stackHeight,
  type Block,
  type Field,
} from '../../engine/field.ts';
import { mirroredRow } from '../../engine/mirror.ts';
import { OPENERS, SPIN_MARK } from '../drills/openers.ts';

const SHAPES: Field[] = Object.values(OPENERS)
  .flat()
  .map((text) => text.replaceAll(SPIN_MARK, EMPTY).split(' ').reverse())
  .flatMap((shape) => [shape, shape.map(mirroredRow)]);

function isPartOf(blocks: readonly Block[], shape: Field): boolean {
  const isInShape = ({ x, y, kind }: Block) => [kind, 'X'].includes(cellAt(shape, x, y) ?? EMPTY);
  const isThere = ({ x, y }: Block) => blocks.some((block) => block.x === x && block.y === y);
  return (
    blocks.every(isInShape) && blocksOf(shape).every((cell) => cell.kind !== 'X' || isThere(cell))
  );
}

/** Whether a field is on its way to one of them, either way round. */
export const isOpener = (field: Field): boolean =>
  SHAPES.some((shape) => stackHeight(field) <= shape.length && isPartOf(blocksOf(field), shape));
