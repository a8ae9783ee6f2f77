import { landingsOf } from '../../engine/chains/landings.ts';
import { resolve } from '../../engine/chains/resolve.ts';
import { COLOURS } from '../../engine/chains/sequence.ts';
import { cellAt, EMPTY, withBlocks, type Block, type Field } from '../../engine/field.ts';

export interface Trigger {
  links: number;
  /** The blobs of the field that pop first. */
  group: Block[];
  /** Where the pair in hand sets them off. Empty if a later pair would make a longer chain. */
  landing: Block[];
}

function bestFor(field: Field, pair: string): Trigger {
  let best: Trigger = { links: 0, group: [], landing: [] };
  for (const landing of landingsOf(field, pair)) {
    const { links } = resolve(withBlocks(field, landing));
    if (links.length <= best.links) continue;
    const group = links[0].groups.flat().filter(({ x, y }) => cellAt(field, x, y) !== EMPTY);
    best = { links: links.length, group, landing };
  }
  return best;
}

/** Where the longest chain starts. `wanted` is the length that was set, which nothing need beat. */
export function triggerOf(field: Field, pair: string, wanted: number): Trigger {
  const now = bestFor(field, pair);
  if (now.links >= wanted) return now;
  const later = [...COLOURS]
    .filter((colour) => !pair.includes(colour) && field.join().includes(colour))
    .map((colour) => ({ ...bestFor(field, colour + colour), landing: [] }));
  return later.reduce<Trigger>((best, each) => (each.links > best.links ? each : best), now);
}
