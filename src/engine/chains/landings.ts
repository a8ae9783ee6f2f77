import { cellAt, EMPTY, moved, widthOf, type Block, type Field } from '../field.ts';
import { blobsOfPair, dropped, fits, spawnPoint, type Pair } from './pair.ts';

/** Where the two blobs end up after a drop, once the looser one has fallen. */
export function landingOf(field: Field, pair: Pair): Block[] {
  return blobsOfPair(dropped(field, pair))
    .map((blob) => {
      const isFlat = pair.facing % 2 === 1;
      while (isFlat && cellAt(field, blob.x, blob.y - 1) === EMPTY) blob = moved(blob, 0, -1);
      return blob;
    })
    .filter(({ y }) => y < field.length);
}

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
