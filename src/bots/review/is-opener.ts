import {
  blocksOf,
  cellAt,
  EMPTY,
  mirroredRow,
  stackHeight,
  type Block,
  type Field,
} from '../../engine/field.ts';
import { GARBAGE } from '../../engine/lines/garbage.ts';
import { OPENERS, picturesOf, SPIN_MARK, type OpenerName } from '../drills/openers.ts';

const SHAPES: Field[] = (Object.keys(OPENERS) as OpenerName[])
  .flatMap(picturesOf)
  .map((picture) => picture.map((row) => row.replaceAll(SPIN_MARK, EMPTY)))
  .flatMap((shape) => [shape, shape.map(mirroredRow)]);

function isPartOf(blocks: readonly Block[], shape: Field): boolean {
  const isInShape = ({ x, y, kind }: Block) =>
    [kind, GARBAGE].includes(cellAt(shape, x, y) ?? EMPTY);
  const isThere = ({ x, y }: Block) => blocks.some((block) => block.x === x && block.y === y);
  return (
    blocks.every(isInShape) &&
    blocksOf(shape).every((cell) => cell.kind !== GARBAGE || isThere(cell))
  );
}

/** Whether a field is a part of a known opener, or of its mirror image. */
export const isOpener = (field: Field): boolean =>
  SHAPES.some((shape) => stackHeight(field) <= shape.length && isPartOf(blocksOf(field), shape));
