import { REFERENCE_CHAIN } from '../../engine/chains/reference-chain.ts';
import type { GameName } from '../../engine/setup.ts';
import type { BoardText } from '../../formats/board.ts';
import type { Words } from '../../words/translate.ts';

export interface Example extends BoardText {
  name: keyof Words['lab']['exampleNames'];
}

/** In each chain, the blob in the air is the trigger. */
export const EXAMPLES: Record<GameName, Example[]> = {
  lines: [
    { name: 'single', rows: 'XXXX....../XXX...XXX./XXXX.XXXXX', queue: 'T' },
    { name: 'double', rows: 'XXXX....../XXX...XXXX/XXXX.XXXXX', queue: 'T' },
    { name: 'triple', rows: 'XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX', queue: 'T' },
  ],
  chains: [
    { name: 'reference', rows: REFERENCE_CHAIN.join('/') },
    { name: 'stairs', rows: 'R...../....../.GBY../.RGBY./.RGBY./.RGBY.' },
    { name: 'sandwich', rows: 'R...../....../.GBY../.RGBY./RGBYR./RGBYR.' },
    { name: 'gtr', rows: 'R...../....../....../RGYB../RRGYB./GGYYBB' },
  ],
};
