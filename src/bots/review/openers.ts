// The shapes of standard openers, as listed in github.com/swng/opener_db and, for the perfect-clear
// opener, on four.lol. Each is the field before a bag's T spins in. X is left from the bag before.

import {
  blocksOf,
  cellAt,
  EMPTY,
  stackHeight,
  type Block,
  type Field,
} from '../../engine/field.ts';
import { mirroredRow } from '../../engine/mirror.ts';

const OPENERS: Record<string, string[]> = {
  'TKI 3 (Fonzie)': ['.......J.. L..ZZ.SJJJ L...ZZSSOO LL.IIIISOO'],
  'TKI 3 (castle top)': ['.........J .........J L..ZZ.S.JJ L...ZZSSOO LL.IIIISOO'],
  'DT cannon': [
    '....T..... ...TTTI... ....SSIZZ. OO.SSLIJZZ OO.LLLIJJJ',
    '..LLS..Z.. ...LSSZZ.I JJ.LXSZOOI J..XXXXOOI J...XXXXXI XX.XXXXXXX XX.XXXXXXX',
  ],
  'Perfect-clear opener (I held)': ['LLL.....SS LOO....SST JOO...ZZTT JJJ....ZZT'],
  'Perfect-clear opener (I placed)': ['LLLI....SS LOOI...SST JOOI..ZZTT JJJI...ZZT'],
  MKO: [
    'S.....Z..I SS...ZZ..I JS...ZLOOI JJJ.LLLOOI',
    '.....Z.... X...ZZX..X XX..ZXX..X XX...XXXXX XXX.XXXXXX',
  ],
  Hachispin: [
    '......Z... I....ZZ... I.JJJZ.... ILLLJOO.SS IL...OOSS.',
    'JJ.....I.. J....SSIOO J.ZZSSXIOO X..ZZXXILL X.XXXXXXXL XX...XXXXL',
  ],
  'Albatross Special': [
    'I....SS... ILLLSS...Z ILJJJOO.ZZ I...JOO.Z.',
    '....S.JJ.. ....SSJ... IIIIZSJ.LL XOOZZXX..L XOOZXXX.XL',
  ],
  "Mr. T-spin's STD": [
    'I......... I....L.... I....L.... I.S..LL..J OOSSZZ...J OO.S.ZZ.JJ',
    '.J........ .J........ JJ........ X......SS. X.LLIXSSOO X..LIXZZOO X.XLIXXZZX XX.XIXXXXX',
  ],
  Gamushiro: [
    'S......I.. SS....TI.. JS.ZZTTIOO JJJ.ZZTIOO',
    'I.......OO I.......OO IJJ.....LL IJ....SSLL XJ.ZZSSXLL XX..ZZXXLL XX.XXXXXXX XXX.XXXXXX',
  ],
  Stickspin: [
    '........S. I.......SS IJJ......S IJLLLZZ.OO IJL...ZZOO',
    '.........I .......OOI S......OOI SSJJJ...XI XSLLJZ.XXX XXXLZZ.XXX XXXLZ.XXXX',
  ],
  'Single double PC': [
    '.Z........ ZZ.......I Z......LLI OO.SSJJJLI OOSS...JLI',
    'I......... IOO....... IOOZ...JJJ IXZZ....LJ XXZ...LLLX XXXX.SSXXX XXXXSS.XXX',
  ],
};

const SHAPES: Field[] = Object.values(OPENERS)
  .flat()
  .map((text) => text.split(' ').reverse())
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
