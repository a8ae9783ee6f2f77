import { COLOURS } from '../../engine/chains/sequence.ts';
import type { Field } from '../../engine/field.ts';
import { KINDS } from './bits.ts';

/** Two pairs of mixed colours take turns, in each way of dealing four colours between them. */
const DEALS = ['0123', '0213', '0312', '2301', '1302', '1203'];
export const MOST_FUTURES = DEALS.length;

interface Sight {
  field: Field;
  pieces: string[];
  rules: { colours: number };
}

/** The colours on show, then others up to the number in play. */
function paletteOf({ field, pieces, rules }: Sight): string[] {
  const shown = [...COLOURS].filter((colour) => [...field, ...pieces].join('').includes(colour));
  return [...new Set([...shown, ...COLOURS])].slice(0, Math.max(rules.colours, shown.length));
}

/** So many queues of `depth` pairs, as codes. Each is the known pairs, and then imagined ones. */
export function futuresOf(sight: Sight, count: number, depth: number): number[][][] {
  const known = sight.pieces;
  const palette = paletteOf(sight);
  return DEALS.slice(0, count).map((deal) =>
    Array.from({ length: depth }, (_, turn) => {
      const at = 2 * (turn - known.length);
      // With three or five colours, each round of two pairs takes up where the last left off.
      const colourAt = (i: number) => palette[(i - (i % 4) + Number(deal[i % 4])) % palette.length];
      const pair = known[turn] ?? colourAt(at) + colourAt(at + 1);
      return [...pair].map((colour) => KINDS.indexOf(colour));
    }),
  );
}
