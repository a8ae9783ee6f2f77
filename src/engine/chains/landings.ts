import { cellAt, EMPTY, moved, widthOf, type Block, type Field } from '../field.ts';
import { blobsOfPair, dropped, fits, spawnPoint, type Pair } from './pair.ts';

/** Where the blobs of a locked pair end up, once the looser one has fallen. */
export function landedBlobs(field: Field, blobs: Block[]): Block[] {
  const isFlat = blobs.some(({ x }) => x !== blobs[0].x);
  return blobs.map((blob) => {
    while (isFlat && cellAt(field, blob.x, blob.y - 1) === EMPTY) blob = moved(blob, 0, -1);
    return blob;
  });
}

/** Where the two blobs end up after a drop. */
export const landingOf = (field: Field, pair: Pair): Block[] =>
  landedBlobs(field, blobsOfPair(dropped(field, pair))).filter(({ y }) => y < field.length);

/** The landings of a pair that is dropped from the top of any column, upright ones first. */
export function landingsOf(field: Field, colours: string): Block[][] {
  const { y } = spawnPoint(field);
  return [0, 2, 1, 3]
    .flatMap((facing) =>
      Array.from({ length: widthOf(field) }, (_, x) => ({ x, y, facing, colours })),
    )
    .filter((pair) => fits(field, pair))
    .map((pair) => landingOf(field, pair));
}
