import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Shape } from '../../../bots/drills/exercise.ts';
import { shapeOfPages } from '../../../bots/drills/shape.ts';
import { fieldOf } from '../../../engine/board.ts';
import { readText } from '../../../formats/links/read.ts';
import { FormatError } from '../../../formats/problem.ts';

/** The shape that a pasted fumen or board shows, and a name for its results. Throws a FormatError. */
export function shapeInLink(link: string): { shape: Shape; digest: string } {
  const opened = readText(link, 'lines');
  const pages = opened.kind === 'study' && opened.study.game === 'lines' ? opened.study.pages : [];
  const shape =
    pages.length > 0
      ? shapeOfPages(pages.map(({ board, piece }) => ({ field: fieldOf('lines', board), piece })))
      : 'notPieces';
  if (typeof shape === 'string') throw new FormatError({ code: shape });
  return { shape, digest: bytesToHex(sha256(utf8ToBytes(JSON.stringify(shape)))).slice(0, 16) };
}
