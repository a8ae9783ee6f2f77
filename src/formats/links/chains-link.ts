import { blobsOfPair, type Pair } from '../../engine/chains/pair.ts';
import { resolve } from '../../engine/chains/resolve.ts';
import {
  EMPTY,
  makeField,
  rowsOf,
  withBlocks,
  type Block,
  type Field,
} from '../../engine/field.ts';
import type { Goal } from '../../engine/goal.ts';
import type { Board } from '../../engine/setup.ts';
import { studyOf, type Study } from '../study.ts';

/** The axis blob's column, and where the child sits. */
export type LinkMove = Pick<Pair, 'x' | 'facing'>;

/** What a link to a Chains simulator holds. */
export interface ChainsLink {
  /** Its queue has every pair. */
  board: Board;
  /** One for each pair of the queue: null if it is not placed. */
  placements: (LinkMove | null)[];
  goal: Goal | null;
}

/** Simulators drop a pair straight into its columns, even one that play could not steer there. */
function landing(field: Field, colours: string, placement: LinkMove): Block[] {
  const blobs = blobsOfPair({ ...placement, colours, y: 0 });
  const lowest = Math.min(...blobs.map(({ y }) => y));
  return blobs.flatMap((blob) => {
    const stacked = field.filter((row) => row[blob.x] !== EMPTY).length;
    const y = stacked + blob.y - lowest;
    return y < field.length ? { ...blob, y } : [];
  });
}

/** The field as given, then a page for each move up to the first that is not placed. */
export function studyOfLink({ board, placements, goal }: ChainsLink): Study {
  const study = studyOf('chains', board, goal);
  let field = makeField(board.width, board.height + 1, board.rows);
  for (const [index, placement] of placements.entries()) {
    if (!placement) break;
    field = resolve(field).field;
    const piece = landing(field, board.queue[index], placement);
    const rest = { rows: rowsOf(field), queue: board.queue.slice(index + 1) };
    study.pages.push({ board: { ...board, ...rest }, piece, comment: '' });
    field = withBlocks(field, piece);
  }
  return study;
}
