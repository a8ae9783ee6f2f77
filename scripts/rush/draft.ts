import {
  COLOURS,
  draftedChain,
  firstGroups,
  linksOf,
  withDropped,
  type Shape,
} from '../../src/bots/puzzles/chain-draft.ts';
import { landingsOf } from '../../src/engine/chains/landings.ts';
import { cellAt, EMPTY, rowsOf, withBlocks, without, type Field } from '../../src/engine/field.ts';
import type { Random } from '../../src/engine/random.ts';

/** After so many tries, a long chain may reach down into its form, and keep only the lowest rows. */
const NEAT_TRIES = 60;

/** Takes a blob off the first group, and recolours the rest so that R and R, or R and G, set it off. */
function shortOfTrigger(field: Field, links: number): Field | null {
  const isSetOffBy = (ready: Field, pair: string) =>
    landingsOf(ready, pair).some((blobs) => linksOf(withBlocks(ready, blobs)) === links);
  for (const blob of firstGroups(field)[0]) {
    if (cellAt(field, blob.x, blob.y + 1) !== EMPTY) continue;
    const ready = without(field, [blob]);
    const other = COLOURS.find((kind) => kind !== blob.kind && isSetOffBy(ready, blob.kind + kind));
    if (!other || !isSetOffBy(ready, blob.kind + blob.kind)) continue;
    const order = [...new Set([blob.kind, other, ...COLOURS])];
    return ready.map((row) => row.replace(/\w/g, (kind) => COLOURS[order.indexOf(kind)]));
  }
  return null;
}

interface Wish {
  shape: Shape;
  links: number;
  spare: number;
  tries: number;
}

/** The rows of a chain that lacks its trigger. Null if this try came to nothing. */
export function draftChain(random: Random, { shape, links, spare, tries }: Wish): string[] | null {
  let field = draftedChain(random, shape, links, tries < NEAT_TRIES);
  field = field && withDropped(field, random, spare, 0);
  field = field && shortOfTrigger(field, links);
  return field && rowsOf(field);
}
